import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create } from 'tar';
import { differences, readChart } from '../scripts/upstream/chart';
import { wanted } from '../scripts/upstream/pull';
import { SOURCES } from '../scripts/upstream/sources';
import { withPins, withRow } from '../scripts/upstream/table';
import { tempProject } from './support/cli';

const folder = (files: Record<string, string>) =>
  tempProject(Object.fromEntries(Object.entries(files).map(([name, text]) => [`chart/${name}`, text])));
const chart = (files: Record<string, string>) => readChart(join(folder(files), 'chart'));
const OLD = { 'values.yaml': 'image: {tag: v1, digest: a}\nreplicas: 1', 'templates/a.yaml': 'a', 'README.md': 'old' };

test('new pins and prose are no difference', () => {
  const next = { ...OLD, 'values.yaml': '# New\nimage: {tag: v2, digest: b}\nreplicas: 1', 'README.md': 'new' };
  expect(differences(chart(OLD), chart(next))).toEqual([]);
});

test('templates and defaults are, in a packed chart too', () => {
  const cwd = folder({ 'values.yaml': 'image: {tag: v2}\nreplicas: 2\ndebug: false', 'templates/b.yaml': 'b' });
  const file = join(cwd, 'chart.tgz');
  create({ cwd, file, gzip: true, sync: true }, ['chart']);
  expect(differences(chart(OLD), readChart(file))).toEqual([
    'templates/a.yaml is gone',
    'templates/b.yaml is new',
    'values.yaml: debug is new',
    'values.yaml: replicas changed',
  ]);
});

test.each(SOURCES)('a row goes to its place in the table of $chart', ({ chart: name, known }) => {
  const text = readFileSync(join(__dirname, '../lib/components', name, 'versions.ts'), 'utf8');
  const branch = known[0]!.replace(/\d+$/, '');
  const written = withRow(withRow(text, `${branch}100`, 'x'), '9.0.0', 'y');
  expect([...written.matchAll(/^ {2}'([\d.]+)': \{/gm)].map(([, version]) => version)).toEqual([
    ...known.filter((version) => version.startsWith(branch)),
    `${branch}100`,
    ...known.filter((version) => !version.startsWith(branch)),
    '9.0.0',
  ]);
  expect(written).toContain("  '9.0.0': { images: y },\n} as const;");
});

test('pins are kept a version to a line, in order', () => {
  expect(withPins('{"1.0.10":{"a":1}}', '1.0.9', { a: 2 })).toBe('{\n  "1.0.9": {"a":2},\n  "1.0.10": {"a":1}\n}\n');
});

test("a chart's text cannot become our code", () => {
  const kruise = SOURCES.find(({ chart: name }) => name === 'kruise')!;
  const values = (tag: string) => ({ manager: { image: { tag } } });
  expect(kruise.images('1.9.0', values('v1.9.0'))).toBe("pins('v1.9.0')");
  expect(() => kruise.images('1.9.0', values("v1'); run('"))).toThrow('is no part of an image reference');
});

test('what is pulled is what we have, and what came later in its branch', () => {
  const published = ['0.3.9', '0.4.1', '0.4.2', '0.4.3', '0.5.0', '0.5.4', '0.5.5', '0.6.0'];
  expect(published.filter((version) => wanted(version, ['0.4.2', '0.5.4']))).toEqual([
    '0.4.2',
    '0.4.3',
    '0.5.4',
    '0.5.5',
    '0.6.0',
  ]);
});
