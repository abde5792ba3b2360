import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { App } from 'cdk8s';
import fc from 'fast-check';
import { parse } from 'yaml';
import { Cluster, Kruise, KubeOvn, Linstor, Manifest, Release, type ClusterProps } from '../lib';
import { versions as etcdVersions } from '../lib/components/etcd-operator/versions';
import { images as linstorImages } from '../lib/components/linstor/images';
import { cozystackImages } from '../lib/cozystack/images';
import { applyImagePolicyTo } from '../lib/synth/rules/images';
import { formatImage, parseImage } from '../lib/kube/image';
import { imagesIn } from '../lib/kube/image-references';
import { valueAt } from '../lib/kube/json';
import { podTemplateOf, type KubeObject } from '../lib/kube/object';
import { planCluster } from '../lib/synth/pipeline';
import { configMap, encrypted, helmRelease, object, workload } from './checks/fixtures';
import { ROOT } from './support/cli';
import { imageFor } from '../lib/kit';
import type { Image } from '../lib/kube/image';

const pulled = (cluster: Cluster, pin: Image, choice?: Partial<Image>) =>
  imageFor(new Release(cluster, `r${cluster.node.children.length}`), pin, choice);

const digest = `sha256:${'a'.repeat(64)}`;
const newCluster = (images: ClusterProps['images'], more: ClusterProps = {}) =>
  new Cluster(new App(), 'prod', { images, ...more });
const referencesIn = (...objects: KubeObject[]) => objects.flatMap(imagesIn).map(({ reference }) => reference);
const objectsOf = (cluster: Cluster) =>
  planCluster(cluster).releases.flatMap(({ objects }) => objects.map(({ json }) => json));

const PINS = join(ROOT, '..', 'shared', 'reference', 'images.yaml');
(existsSync(PINS) ? test : test.skip)('the catalogue holds every pin of Cozystack v0.41.11', () => {
  const pins = parse(readFileSync(PINS, 'utf8')).map((pin: Record<string, string>) => pin['v0.41.11']);
  const ours = [
    ...Object.values(cozystackImages),
    ...Object.values(linstorImages),
    etcdVersions.get('0.4.2').images.proxy,
  ];
  expect(ours.map(formatImage).sort()).toEqual(pins.sort());
});

describe('finding references', () => {
  test.each<[string, KubeObject, string[]]>([
    [
      'a flag',
      workload({ image: 'a', args: ['--pause-image', 'pause:3', '--x=b.org/c:v1'] }),
      ['a', 'pause:3', 'b.org/c:v1'],
    ],
    ['a variable', workload({ image: 'a', env: [{ name: 'RELATED_IMAGE_DB', value: 'team/db' }] }), ['a', 'team/db']],
    [
      'a file',
      configMap({ a: 'helper:\n  image: "busybox:1"\n', b: `{"image":"team/x:2","y":"z.org/y@${digest}"}` }),
      ['busybox:1', 'team/x:2', `z.org/y@${digest}`],
    ],
    [
      "a chart's values",
      helmRelease('a/b', { values: { image: { registry: 'b.org', repository: 'c', tag: 2 } } }),
      ['b.org/c:2'],
    ],
    [
      'parts beside other settings',
      object('other.org/v1', 'Stack', 'a', {
        spec: {
          agent: {
            repository: 'b.org/team',
            image: 'agent',
            version: '5.1',
            sidecar: { image: 'team/proxy', tag: 'v2' },
          },
        },
      }),
      ['b.org/team/agent:5.1', 'team/proxy:v2'],
    ],
    [
      'a digest as the version',
      object('nvidia.com/v1', 'ClusterPolicy', 'a', {
        spec: { toolkit: { repository: 'b.org', image: 'kit', version: digest } },
      }),
      [`b.org/kit@${digest}`],
    ],
    [
      'a known field',
      object('postgresql.cnpg.io/v1', 'Cluster', 'a', { spec: { imageName: 'postgres' } }),
      ['postgres'],
    ],
    [
      "a policy's pattern",
      object('kyverno.io/v1', 'Policy', 'a', {
        spec: { template: { spec: { containers: [{ name: '*', image: '!*:latest' }] } } },
      }),
      [],
    ],
    [
      'what only looks like one',
      configMap({
        a: 'https://b.org/c:1 oci://b.org/chart:1 example.org/gpu:NoSchedule 10.0.0.1:6443 db.apps.svc:5432/app /run/a:1',
        image: 'none',
        BANNER_IMAGE: 'static/banner.webp',
      }),
      [],
    ],
  ])('%s', (_, found, references) => expect(referencesIn(found)).toEqual(references));
});

describe('mirrors', () => {
  const mirrors = {
    'docker.io': 'm.org/hub',
    'ghcr.io': 'm.org/gh',
    'ghcr.io/own': 'ghcr.io/own',
    'quay.io': 'quay.io/copy',
    '*': 'all.org',
  };

  test.each([
    ['nginx:1', 'm.org/hub/library/nginx:1'],
    ['team/app', 'm.org/hub/team/app'],
    [`ghcr.io/a/b:v1@${digest}`, `m.org/gh/a/b:v1@${digest}`],
    ['ghcr.io/own/b:v1', 'ghcr.io/own/b:v1'],
    ['ghcr.io/owner/b:v1', 'm.org/gh/owner/b:v1'],
    ['quay.io/a/b:1', 'quay.io/copy/a/b:1'],
    ['r.org:5000/a:1', 'all.org/r.org-5000/a:1'],
  ])('%s moves once, to %s', (image, moved) => {
    expect(pulled(newCluster({ mirrors }), parseImage(image)!)).toBe(moved);
    const pod = workload({ image });
    for (let round = 0; round < 2; round++) applyImagePolicyTo([pod], newCluster({ mirrors }).facts.images);
    expect(referencesIn(pod)).toEqual([moved]);
  });

  test.each([
    [{ 'ghcr.io': 'https://m.org' }, 'without a scheme'],
    [{ cozystack: 'm.org' }, 'cozystack'],
    [{ 'a.org': 'b.org', 'b.org': 'c.org' }, 'itself mirrored'],
  ])('%j is refused', (bad, words) => expect(() => newCluster({ mirrors: bad })).toThrow(words));
});

describe('overrides', () => {
  const pin = { repository: 'docker.io/team/app', tag: 'v1', digest };

  test('a new tag drops the digest, and a new repository keeps it', () => {
    expect(pulled(newCluster({ overrides: { 'team/app': { tag: 'v2' } } }), pin)).toBe('docker.io/team/app:v2');
    expect(pulled(newCluster({}), pin, { repository: 'b.org/app' })).toBe(`b.org/app:v1@${digest}`);
  });

  test("one for a tag wins over its repository's", () => {
    const cluster = newCluster({ overrides: { 'team/app:v1': { tag: 'v3' }, 'team/app': { tag: 'v2' } } });
    expect([pulled(cluster, pin), pulled(cluster, { ...pin, tag: 'v0' })]).toEqual([
      'docker.io/team/app:v3',
      'docker.io/team/app:v2',
    ]);
  });

  test("a component's prop speaks for that component alone", () => {
    const cluster = newCluster({ overrides: { 'openkruise/kruise-manager': { tag: 'v9' } } });
    const image = 'openkruise/kruise-manager:v1.7.2';
    new Kruise(cluster, 'kruise', { image: { tag: 'v1.7.2' } });
    new Manifest(new Release(cluster, 'tool'), workload({ image }));
    expect(referencesIn(...objectsOf(cluster)).sort()).toEqual([image, image, 'openkruise/kruise-manager:v9']);
  });

  test("they reach a user's objects, but do not undo a prop", () => {
    const fields = [
      { kind: 'Deployment', key: '--image' },
      { kind: 'HelmRelease', path: 'spec.values.image' },
    ];
    const cluster = newCluster({ overrides: { 'team/app': { tag: 'v2' } }, fields });
    const release = new Release(cluster, 'web');
    new Manifest(
      release,
      workload({ image: imageFor(release, pin, { tag: 'v9' }), args: [`--image=team/app:v1@${digest}`] }),
    );
    new Manifest(release, helmRelease('apps/a', { values: { image: { repository: 'team/app', tag: 'v1', digest } } }));
    expect(referencesIn(...objectsOf(cluster))).toEqual(['docker.io/team/app:v9', 'team/app:v2', 'team/app:v2']);
  });
});

describe('what a mirror rewrites', () => {
  const mirrors = { '*': 'm.org' };
  type Fields = NonNullable<ClusterProps['images']>['fields'];
  const mirrored = (given: KubeObject, fields: Fields = []) => {
    const copy = JSON.parse(JSON.stringify(given));
    applyImagePolicyTo([copy], newCluster({ mirrors, fields }).facts.images);
    return copy;
  };
  const warnings = (given: KubeObject, fields: Fields = []) => {
    const cluster = newCluster({ mirrors, fields }, { provides: ['flux'] });
    new Manifest(new Release(cluster, 'web'), given);
    return planCluster(cluster).warnings.map(({ message }) => message);
  };
  const custom = (spec: object, type = 'other.org/v1 Thing') =>
    object(...(type.split(' ') as [string, string]), 'apps/a', { spec });

  test('no string changes but the images', () => {
    const word = fc.constantFrom(
      'assets/logo.png',
      'example.org/gpu:1',
      'quay.io/a/b:v1',
      'team/app',
      'nginx:1',
      `a.org/b@${digest}`,
    );
    const key = fc.constantFrom(
      'image',
      'LOGO_IMAGE',
      'RELATED_IMAGE_A',
      'imageName',
      'repository',
      'registry',
      'tag',
      'version',
      'spec',
      'name',
      'value',
      'reference',
    );
    const text = fc.oneof(
      word,
      fc.string(),
      fc.tuple(key, fc.constantFrom('=', ': ', '="'), word).map((parts) => `--${parts.join('')}`),
    );
    const { tree } = fc.letrec((tie) => ({
      tree: fc.oneof(
        { maxDepth: 4 },
        text,
        fc.array(tie('tree'), { maxLength: 3 }),
        fc.dictionary(key, tie('tree'), { maxKeys: 4 }),
      ),
    }));
    const { images } = newCluster({ mirrors, overrides: { 'team/app': { tag: 'v2' } } }).facts;
    fc.assert(
      fc.property(tree, fc.dictionary(key, text), (values, data) => {
        const env = Object.entries(data).map(([name, value]) => ({ name, value }));
        const make = (image: string) =>
          JSON.parse(
            JSON.stringify([
              workload({ image, env, args: Object.entries(data).flat() }),
              configMap(data),
              helmRelease('apps/a', { values }),
              custom({ values, ...data }),
            ]),
          );
        const objects = make('b.org/web:1');
        applyImagePolicyTo(objects, images);
        expect(objects).toEqual(make('m.org/b.org/web:1'));
      }),
      { seed: 12, numRuns: 300 },
    );
  });

  test.each<[string, (image: string) => KubeObject]>([
    [
      'an image volume',
      (reference) => workload({ image: 'm.org/a' }, { volumes: [{ name: 'a', image: { reference } }] }),
    ],
    ["a custom kind's pod template", (image) => custom({ template: { spec: { containers: [{ image }] } } })],
    ["a custom kind's sidecar", (image) => custom({ containers: [{ name: 'proxy', image }] })],
    ['a known field', (image) => custom({ thanos: { image } }, 'monitoring.coreos.com/v1 Prometheus')],
  ])('%s moves', (_, make) => expect(mirrored(make('b.org/c:1'))).toEqual(make('m.org/b.org/c:1')));

  test('a known image in parts keeps its form', () => {
    const policy = (repository: string) =>
      custom(
        { driver: { repository, image: 'driver', version: '1.2', manager: { repository, image: 'manager' } } },
        'nvidia.com/v1 ClusterPolicy',
      );
    expect(mirrored(policy('b.org/gpu'))).toEqual(policy('m.org/b.org/gpu'));
  });

  test.each([
    ["Istio's placeholder", workload({ name: 'istio-proxy', image: 'auto' })],
    ['an encrypted object', encrypted(workload())],
    ['another sort of container', custom({ containers: [{ name: 'crate', image: 'photos/crate' }] })],
    ['a known name in another group', custom({ image: 'b.org/c:1' }, 'other.org/v1 Prometheus')],
  ])('%s stays', (_, given) => expect(mirrored(given)).toEqual(given));

  test.each<[string, (host: string) => KubeObject, NonNullable<Fields>[number]]>([
    [
      'flag',
      (host) => workload({ image: 'm.org/a', args: [`--agent=${host}quay.io/c:1`] }),
      { kind: 'Deployment', name: 'web', key: '--agent' },
    ],
    [
      'flag before its value',
      (host) => workload({ image: 'm.org/a', args: ['--agent', `${host}quay.io/c:1`] }),
      { kind: 'Deployment', name: 'web', key: '--agent' },
    ],
    [
      'variable',
      (host) => workload({ image: 'm.org/a', env: [{ name: 'DB_IMAGE', value: `${host}b.org/c:1` }] }),
      { kind: 'Deployment', name: 'web', key: 'DB_IMAGE' },
    ],
    [
      'word in a script',
      (host) => configMap({ run: `crane pull ${host}quay.io/c:1 out/c.tar` }),
      { kind: 'ConfigMap', name: 'settings', path: 'data.run' },
    ],
    [
      'key in a file',
      (host) => configMap({ 'a.yaml': `pod:\n  image: "${host}b.org/c:1"\n` }),
      { kind: 'ConfigMap', name: 'settings', key: 'image' },
    ],
    [
      'field',
      (host) => helmRelease('apps/a', { values: { jobs: [{ image: `${host}b.org/c:1` }] } }),
      { kind: 'HelmRelease', name: 'a', path: 'spec.values.jobs[0].image' },
    ],
    [
      'map',
      (host) => helmRelease('apps/a', { values: { image: { repository: `${host}b.org/c`, tag: 'v1' } } }),
      { kind: 'HelmRelease', name: 'a', path: 'spec.values.image' },
    ],
  ])('a %s is warned of, and moves with the entry that the warning gives', (_, make, field) => {
    const entry = Object.entries(field).map(([key, value]) => `${key}: '${value}'`);
    expect(mirrored(make(''))).toEqual(make(''));
    expect(warnings(make(''))).toEqual([expect.stringContaining(`add { ${entry.join(', ')} } to images.fields`)]);
    expect(mirrored(make(''), [field])).toEqual(make('m.org/'));
    expect(warnings(make(''), [field])).toEqual([]);
  });

  test('an entry reaches only what it names', () => {
    const data = (host: string) =>
      configMap({ 'a.conf': `x_image=${host}b.org/c:1 y=b.org/c:1`, 'b.conf': 'x_image=b.org/c:1' });
    expect(mirrored(data(''), [{ kind: 'ConfigMap', path: 'data.a.conf', key: '*_image' }])).toEqual(data('m.org/'));
    expect(mirrored(data(''), [{ kind: 'ConfigMap', name: 'other', key: 'y' }])).toEqual(data(''));
  });

  test('a variable may hold several', () => {
    const pod = (host: string) =>
      workload({
        image: 'm.org/a',
        env: [{ name: 'DB_IMAGES', value: `1.0=${host}quay.io/db:1\n2.0=${host}quay.io/db:2` }],
      });
    const fields = [{ kind: 'Deployment', key: 'DB_IMAGES' }];
    expect(mirrored(pod(''), fields)).toEqual(pod('m.org/'));
    expect(warnings(pod(''), fields)).toEqual([]);
  });

  test('a path may stand for every item', () => {
    const jobs = (host: string) =>
      custom({ jobs: [{ run: `${host}b.org/c` }, { run: `${host}b.org/d`, in: 'b.org/e' }] });
    expect(mirrored(jobs(''), [{ kind: 'Thing.other.org', path: 'spec.jobs[*].run' }])).toEqual(jobs('m.org/'));
  });

  test('a registry that stands apart gets the host', () => {
    const chart = (registry: string, repository: string) =>
      helmRelease('apps/a', { values: { image: { registry, repository } } });
    expect(mirrored(chart('b.org', 'team/c'), [{ kind: 'HelmRelease', key: 'image' }])).toEqual(
      chart('m.org', 'b.org/team/c'),
    );
  });

  test('text that is hardly an image draws no warning', () => {
    expect(warnings(configMap({ ICON_IMAGE: 'img/icon.svg', DEVICE: 'example.org/fpga:2' }))).toEqual([]);
  });

  test('an entry that finds nothing is reported, and one that names nothing is refused', () => {
    expect(warnings(configMap({ helper: 'a' }), [{ kind: 'ConfigMap', path: 'data.helpr' }])).toEqual([
      expect.stringContaining('finds no image'),
    ]);
    expect(() => newCluster({ fields: [{ kind: 'ConfigMap' }] })).toThrow('a path, a key or both');
  });
});

test('the policy reaches every image and every pod of the components, delete hooks included', () => {
  const cluster = newCluster(
    { mirrors: { '*': 'm.org' }, pullSecrets: ['pull'] },
    {
      controlPlane: ['192.0.2.1'],
      provides: ['cert-manager', 'piraeus-operator', 'snapshot-controller', 'victoria-metrics-operator'],
    },
  );
  new KubeOvn(cluster, 'kube-ovn');
  new Kruise(cluster, 'kruise');
  new Linstor(cluster, 'linstor');
  const hooks = planCluster(cluster, { deleteHooks: true }).releases.flatMap(({ deleteHooks }) => deleteHooks);
  const objects = [...objectsOf(cluster), ...hooks];

  // Searching the text is independent of the code that finds references.
  const text = JSON.stringify(objects.filter(({ kind }) => kind !== 'CustomResourceDefinition'));
  expect(
    text.match(/(?<!m\.org\/)(?:ghcr|docker|quay)\.io\/|(?<!docker\.io\/)openkruise\/kruise-|m\.org\/m\.org/g),
  ).toBeNull();
  expect(text).toContain('--image=m.org/');
  expect(hooks.map(podTemplateOf).filter(Boolean)).not.toEqual([]);
  for (const pod of objects.flatMap((one) => podTemplateOf(one)?.spec ?? []))
    expect(pod.imagePullSecrets).toEqual([{ name: 'pull' }]);
  const linstor = objects.find(({ kind }) => kind === 'LinstorCluster');
  expect(valueAt(linstor, ['spec', 'csiNode', 'podTemplate', 'spec', 'imagePullSecrets'])).toEqual([{ name: 'pull' }]);
});

test("pull secrets join a pod's own", () => {
  const pod = object('v1', 'Pod', 'a', { spec: { imagePullSecrets: [{ name: 'own' }, { name: 'a' }] } });
  applyImagePolicyTo([pod], newCluster({ pullSecrets: ['a', 'b'] }).facts.images);
  expect(pod.spec).toEqual({ imagePullSecrets: [{ name: 'own' }, { name: 'a' }, { name: 'b' }] });
});
