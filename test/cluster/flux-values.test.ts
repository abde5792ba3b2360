import { spawnSync } from 'node:child_process';
import { helmReleaseValues } from '../../lib/sources/values/installations/flux-values';
import { storedText } from '../../lib/sources/values/installations/stored';
import { parseDocuments, SourceDocument } from '../../lib/yaml/documents';
import { binary } from './support/binaries';
import { useApiServer } from './support/server';

const server = useApiServer();

const data = {
  five: '5',
  quoted: '"5"',
  pairs: 'x,other.deep=true',
  comma: 'one,two',
  escaped: 'one\\,two',
  trailing: 'one,',
  list: '{a,2},after=1',
  open: '{a',
  empty: '',
  'values.yaml': 'a: { b: file, c: file }\nlist: [1]\n',
};
const site = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'site', namespace: 'default' }, data };
const at = (targetPath: string, valuesKey: keyof typeof data) => ({
  kind: 'ConfigMap',
  name: 'site',
  valuesKey,
  targetPath,
});
const file = { kind: 'ConfigMap', name: 'site' };

/** `spec.values`, and `spec.valuesFrom`. */
const CASES: [object, ...object[]][] = [
  [{ a: { b: 'inline' } }, file],
  [{}, at('a.b', 'five'), file],
  [{}, file, at('a.b', 'quoted')],
  [{ top: 1 }, at('top', 'five')],
  [{ a: { b: 'inline' } }, at('a.b', 'five')],
  [{ a: { b: 'inline' } }, file, at('a.b', 'five')],
  [{ a: { b: 'inline' } }, at('x', 'five'), at('a.b', 'five')],
  [{ list: [{ a: 1 }] }, file, at('list[0].b', 'five'), at('list[2]', 'empty')],
  [{}, at('a', 'pairs'), at('b\\.c', 'escaped'), at('d', 'list'), at('e', 'trailing')],
  [{}, at('a', 'comma')],
  [{}, at('a', 'open')],
  [{ a: 'text' }, at('a.b', 'five')],
];

test("a HelmRelease's values are those that flux debug shows", () => {
  const releases = CASES.map(([values, ...valuesFrom], index) => ({
    apiVersion: 'helm.toolkit.fluxcd.io/v2',
    kind: 'HelmRelease',
    metadata: { name: `case-${index}`, namespace: 'default' },
    spec: { interval: '1h', chartRef: { kind: 'OCIRepository', name: 'a' }, values, valuesFrom },
  }));
  const flux = (...args: string[]) => spawnSync(binary('flux'), args, { env: server.env, encoding: 'utf8' });
  const crds = parseDocuments(flux('install', '--export', '--components=helm-controller').stdout, 'flux')
    .map(({ value }) => value as { kind: string })
    .filter(({ kind }) => kind === 'CustomResourceDefinition');
  const apply = (items: object[]) =>
    server.kubectl(['create', '-f', '-'], JSON.stringify({ apiVersion: 'v1', kind: 'List', items }));
  expect(apply(crds).status).toBe(0);
  server.awaitCrds();
  expect(apply([site, ...releases]).status).toBe(0);

  const document = (value: object) => new SourceDocument(value, () => 'input');
  const ours = releases.map((release) => {
    try {
      return helmReleaseValues(document(release), (stored) => storedText([document(site)], stored)).value;
    } catch {
      return 'refused';
    }
  });
  const theirs = releases.map(({ metadata }) => {
    const { status, stdout } = flux('debug', 'hr', metadata.name, '-n', 'default', '--show-values');
    return status === 0 ? parseDocuments(stdout, 'flux')[0]?.value : 'refused';
  });
  expect(ours).toEqual(theirs);
  expect(theirs.filter((values) => values === 'refused')).toHaveLength(3);
});
