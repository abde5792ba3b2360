import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { GroundworkError } from '../../lib/kube/errors';
import { parseDocuments } from '../../lib/yaml/documents';
import { toYaml } from '../../lib/yaml/write';
import { plainScalar } from '../../lib/yaml/scalars';
import { tempFolder } from '../support/cli';
import { awkwardText } from '../support/text';
import { handWrittenSpec } from '../support/yaml-text';
import { useApiServer } from './support/server';

const server = useApiServer();

function readByKubectl(yaml: string) {
  const { stdout, stderr } = server.kubectl(['label', '--local', '-f', '-', 'a=b', '-o', 'json'], yaml);
  expect(stderr).toBe('');
  return JSON.parse(stdout).spec;
}

const header = { apiVersion: 'example.org/v1', kind: 'Text', metadata: { name: 'text' } };

test('kubectl reads back any string that we write', () => {
  const spec = fc.sample(awkwardText, { seed: 3, numRuns: 5000 }).map((text) => ({ [text]: [text] }));
  expect(readByKubectl(toYaml({ ...header, spec }))).toEqual(spec);
});

test('we read unquoted scalars as kubectl does', () => {
  const texts = `yes Off y N ~ Null nULL 0755 0o755 0O17 08 0x1F 0X1f -0x10 0b11 0B1 1_000 1e3 1E-2 e3 .5 5. . +1
    1.10 12:30 2026-01-02 1e999 0x 1__0 _1 00 v1`.split(/\s+/);
  const yaml = `${toYaml(header)}spec:\n${texts.map((text) => `- ${text}\n`).join('')}`;
  expect(texts.map(plainScalar)).toEqual(readByKubectl(yaml));
});

test('a file reads as kubectl reads it, or is refused', () => {
  const texts = fc
    .sample(handWrittenSpec, { seed: 5, numRuns: 3000 })
    .map((spec, index) => `${toYaml({ ...header, metadata: { name: `n${index}` } })}${spec}`);
  const folder = tempFolder(Object.fromEntries(texts.map((text, index) => [`${index}.yaml`, text])));
  // kubectl prints the files that it can read, and reports the others.
  const { stdout } = server.kubectl([
    'label',
    '--local',
    '-f',
    folder,
    'a=b',
    '-o',
    'jsonpath={.metadata.name} {.spec}{"\\n"}',
  ]);
  const theirs = new Map([...stdout.matchAll(/^n(\d+) (.*)$/gm)].map(([, index, spec]) => [Number(index), spec]));

  const differing: object[] = [];
  let read = 0;
  for (const [index, text] of texts.entries()) {
    try {
      const [{ value }] = parseDocuments(text, 'file');
      const [ours, kubectl] = [JSON.stringify((value as { spec: unknown }).spec), theirs.get(index)];
      if (!kubectl || !isDeepStrictEqual(JSON.parse(ours), JSON.parse(kubectl)))
        differing.push({ text, ours, kubectl });
      read++;
    } catch (error) {
      expect(error).toBeInstanceOf(GroundworkError);
    }
  }
  expect(differing.slice(0, 3)).toEqual([]);
  // Refusing everything would pass otherwise.
  expect(read).toBeGreaterThan(theirs.size * 0.85);
});
