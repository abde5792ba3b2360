import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { Manifest, Release, YamlFiles, type ClusterProps, type YamlFilesProps } from '../../lib';
import { describeObject } from '../../lib/kube/object';
import { planCluster } from '../../lib/synth/pipeline';
import { objectsOf } from '../../lib/testing';
import { ARGO_CD, filesOf, FLUX, newCluster, pods, waits } from '../delivery/support';
import { tempFolder } from '../support/cli';
import { configMap, sealed } from './support';

const NAMELESS = 'apiVersion: v1\nkind: ConfigMap\nmetadata: {generateName: a-}\n';

function load(files: Record<string, string | Buffer>, props: Partial<YamlFilesProps> = {}, facts?: ClusterProps) {
  const cluster = newCluster(facts);
  return { cluster, release: new YamlFiles(cluster, 'apps', { path: tempFolder(files), ...props }) };
}

describe('plain files', () => {
  test('are read as kubectl reads them, through subfolders and links', () => {
    const path = tempFolder({
      'a.yaml': `\ufeff${configMap('a', 'data:\n  day: 2031-07-04\n').replaceAll('\n', '\r\n')}`,
      'deep/b.json': JSON.stringify({ apiVersion: 'v1', kind: 'List', items: [parse(configMap('b'))] }),
      'role.yml': '{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: c, namespace: x}}',
      '.sops.yaml': 'creation_rules: []',
      'README.md': 'Not YAML: [',
    });
    symlinkSync(tempFolder({ 'd.yaml': configMap('d') }), join(path, 'linked'));
    symlinkSync(path, join(path, 'deep', 'back'));
    const objects = objectsOf(new YamlFiles(newCluster(), 'apps', { path, namespace: 'shop' }));
    expect(objects.map(describeObject)).toEqual([
      'ClusterRole c',
      'ConfigMap shop/a',
      'ConfigMap shop/b',
      'ConfigMap shop/d',
    ]);
    expect(objects[1]!.data).toEqual({ day: '2031-07-04' });
  });

  test('can be edited and left out', () => {
    const { release } = load(
      { 'a.yaml': ['a', 'old-1', 'old-2'].map((name) => configMap(name)).join('---\n') },
      { omit: [{ kind: 'ConfigMap', name: 'old-*' }] },
    );
    release.object('ConfigMap', 'a').edit((object) => (object.data = { a: 'b' }));
    expect(objectsOf(release)).toMatchObject([{ data: { a: 'b' } }]);
  });

  test.each([
    [{ 'a.yaml': configMap('a', 'data: [\n') }, {}, /a\.yaml:\d: is not valid YAML/],
    [{ 'a.yaml': configMap('a', 'dta: {a: b}\n') }, {}, /a\.yaml:5: .*dta/],
    [
      { 'a.yaml': configMap('a'), 'b.yaml': `\n${configMap('a')}` },
      {},
      /b\.yaml:2: ConfigMap a is also at .*a\.yaml:1/,
    ],
    [{ 'a.yaml': `${NAMELESS}---\n${NAMELESS}` }, {}, /a\.yaml:3: .*generateName/],
    [{ 'a.txt': '' }, {}, 'holds no object'],
    [{ 'Chart.yaml': 'name: x' }, {}, 'is a Helm chart'],
    [{}, { path: 'no-such-folder' }, 'no-such-folder: cannot be read'],
    [{ 'a.yaml': configMap('api') }, { omit: [{ kind: 'ConfigMap', name: 'apy' }] }, 'Did you mean "api"?'],
    [
      { 'kustomization.yaml': 'resources:\n  - github.com/a/b' },
      {},
      /kustomization\.yaml:1: .*no network.*kustomize build/,
    ],
  ])('errors name the place: %j', (files, props, message) => {
    expect(() => planCluster(load(files, props).cluster)).toThrow(message);
  });
});

describe('a SOPS file', () => {
  const text = `\ufeff${sealed('db')}---\n${sealed('cache')}`.replaceAll('\n', '\r\n');
  const both = { 'db.enc.yaml': text, 'plain.yaml': configMap('plain', '  namespace: default\n') };

  test.each(['object', 'release'] as const)('is delivered byte for byte, with a file per %s', (filePer) => {
    const { files, read } = filesOf(load(both).cluster, filePer);
    expect([...files].filter(([, content]) => content.includes('ENC['))).toEqual([
      ['apps/secret_default_db.yaml', text],
    ]);
    expect(read('apps/kustomization.yaml').resources).toHaveLength(2);
    expect(files.get('apply.sh')).toMatch(/^apply \S+\ndecrypt secret_default_db\.yaml$/m);
  });

  test('comes in the plan where it is applied, after the plain files', () => {
    expect(objectsOf(load(both).release).map(({ kind }) => kind)).toEqual(['ConfigMap', 'Secret', 'Secret']);
  });

  test('has Flux decrypt its release, and no other', () => {
    const { cluster } = load(both, {}, { delivery: { ...FLUX, decryption: { secret: 'sops-age' } } });
    pods(new Release(cluster, 'other'), 'web');
    const { read } = filesOf(cluster);
    expect(read('_flux/kustomization_apps.yaml').spec.decryption).toEqual({
      provider: 'sops',
      secretRef: { name: 'sops-age' },
    });
    expect(read('_flux/kustomization_other.yaml').spec.decryption).toBeUndefined();
  });

  test.each([
    [FLUX, /db\.enc\.yaml:2: Secret default\/db is encrypted with SOPS, and Flux has no key/],
    [ARGO_CD, 'Argo CD cannot decrypt'],
  ])('is refused where nothing can decrypt it: %j', (delivery, message) => {
    expect(() => planCluster(load(both, {}, { delivery }).cluster)).toThrow(message);
  });

  test('takes no change', () => {
    const { cluster, release } = load(both);
    release.object('Secret', 'db').metadata.addLabel('a', 'b');
    expect(() => planCluster(cluster)).toThrow('is encrypted, so it cannot be edited');
    expect(() => load(both, { omit: [{ kind: 'Secret', name: 'cache' }] })).toThrow('encrypted as a whole');
    const homeless = load({ 'a.yaml': sealed('db', '') }, { namespace: 'shop' });
    expect(() => planCluster(homeless.cluster)).toThrow('with sops edit, its namespace too');
  });

  test('must show what it is', () => {
    const whole = sealed('ENC[AES256_GCM,data:AA==,iv:AA==,tag:AA==,type:str]');
    expect(() => load({ 'a.yaml': whole })).toThrow(/a\.yaml:5: metadata\.name is encrypted.*--encrypted-regex/);
  });

  test('is refused when it comes in any other way', () => {
    const cluster = newCluster();
    new Manifest(new Release(cluster, 'apps'), parse(sealed('db')));
    expect(() => planCluster(cluster)).toThrow('Give its file to a YamlFiles');
  });
});

test.each([
  sealed('db'),
  '{apiVersion: bitnami.com/v1alpha1, kind: SealedSecret, metadata: {name: db, namespace: default}}',
  '{apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: x, namespace: default}, spec: {target: {name: db}}}',
  '{apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: x, namespace: default}, spec: {secretName: db}}',
])('pods wait for what makes their Secret: %#', (text) => {
  const { cluster } = load({ 'a.yaml': text });
  pods(new Release(cluster, 'a-reader'), 'web', 'default', { volumes: [{ name: 'db', secret: { secretName: 'db' } }] });
  pods(new Release(cluster, 'a-optional'), 'job', 'default', {
    volumes: [{ name: 'db', secret: { secretName: 'db', optional: true } }],
  });
  expect(waits(cluster)).toEqual({ apps: [], 'a-optional': [], 'a-reader': ['apps'] });
});
