import fc from 'fast-check';
import { hasDifferences, toMarkdown, toText } from '../../lib/review/diff';
import type { KubeObject } from '../../lib/kube/object';
import { configMap, diff, helmRelease, object, secret, workload } from './support';

const RBAC = 'rbac.authorization.k8s.io/v1';
const role = (...rules: object[]) => object(RBAC, 'Role', 'r', { rules });
const pods = (...verbs: string[]) => ({ apiGroups: [''], resources: ['pods'], verbs });
const binding = (...subjects: object[]) => object(RBAC, 'RoleBinding', 'b', { subjects });
const crd = (properties: object) =>
  object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'c', {
    spec: { versions: [{ name: 'v1', schema: { openAPIV3Schema: { items: { properties } } } }] },
  });
const crdWithColumn = (column: object) =>
  object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'c', {
    spec: { versions: [{ name: 'v1', additionalPrinterColumns: [{ name: 'Age', ...column }] }] },
  });
const files = (name: string, ...texts: string[]) => texts.map((text) => configMap({ [name]: text }));
const policy = (spec: object) => object('example.org/v1', 'Policy', 'p', { spec });
const variables = (...names: string[]) => workload({ env: names.map((name) => ({ name, value: '1' })) });

test.each([
  [
    'the order of objects and keys',
    [configMap({ a: '1', b: '2' }), workload()],
    [workload(), configMap({ b: '2', a: '1' })],
  ],
  ['nulls and empty lists', workload({ env: [], args: null, resources: { limits: {} } }), workload()],
  [
    'the spelling of a quantity',
    workload({ resources: { limits: { cpu: 1 } } }),
    workload({ resources: { limits: { cpu: '1000m' } } }),
  ],
  [
    'a stated default',
    workload({ ports: [{ containerPort: 1, protocol: 'TCP' }] }),
    workload({ ports: [{ containerPort: 1 }] }),
  ],
  [
    "Helm's and the server's books",
    configMap({}, { uid: 'x', labels: { 'helm.sh/chart': 'c', 'app.kubernetes.io/managed-by': 'Helm' } }),
    configMap({}),
  ],
  ['rules that grant the same', role(pods('get'), pods('*')), role(pods('*'))],
  [
    'the order of subjects',
    binding({ kind: 'ServiceAccount', name: 'a' }, { kind: 'User', name: 'u' }),
    binding({ kind: 'User', name: 'u' }, { kind: 'ServiceAccount', name: 'a', namespace: 'ns' }),
  ],
  ['data and stringData', secret({ stringData: { a: 'x' }, type: 'Opaque' }), secret({ data: { a: 'eA==' } })],
  ['descriptions of printer columns', crdWithColumn({ description: 'x' }), crdWithColumn({})],
  ['descriptions in a CRD', crd({ values: { description: 'x' } }), crd({ values: {} })],
  [
    'a namespace on a cluster-scoped object',
    object(RBAC, 'ClusterRole', 'r', {}, { namespace: 'x' }),
    object(RBAC, 'ClusterRole', 'r'),
  ],
])('%s make no difference', (_, before, after) => {
  expect(diff(before, after).summary).toEqual({ added: 0, changed: 0, removed: 0, unchanged: [after].flat().length });
});

test.each([
  [
    'the order of arguments',
    workload({ args: ['--a', '--b'] }),
    workload({ args: ['--b', '--a'] }),
    'args: order or layout changes',
  ],
  ['the order of variables', variables('A', 'B'), variables('B', 'A'), 'env: order or layout changes'],
  [
    'an empty selector',
    object('v1', 'X', 'x', { from: { podSelector: {} } }),
    object('v1', 'X', 'x', { from: {} }),
    'from.podSelector: drops {}',
  ],
  [
    "a null among a chart's values",
    helmRelease({ values: {} }),
    helmRelease({ values: { a: null } }),
    'spec.values.a: adds null',
  ],
  ['an empty list there', helmRelease({ values: {} }), helmRelease({ values: { a: [] } }), 'spec.values.a'],
  ['text for a number', helmRelease({ values: { a: 1 } }), helmRelease({ values: { a: '1' } }), 'a: 1 -> "1"'],
  [
    'a property named description',
    crd({ description: { type: 'string' } }),
    crd({}),
    'properties: drops {"description"',
  ],
  [
    'a key named like a built-in',
    configMap(JSON.parse('{"__proto__":"1"}')),
    configMap({ constructor: '2' }),
    'data.__proto__: drops 1',
  ],
  [
    'one line of a script',
    configMap({ run: 'set -e\nold\nend' }),
    configMap({ run: 'set -e\nnew\nend' }),
    'data.run: old -> new',
  ],
  [
    'a setting inside a file',
    configMap({ 'c.yaml': 'a: {b: 1}' }),
    configMap({ 'c.yaml': 'a: {b: 2}' }),
    'data.c.yaml.a.b: 1 -> 2',
  ],
  ['the layout of YAML', ...files('c.yaml', 'a: 1\nb: [2]', 'b:\n- 2\na: 1\n'), 'c.yaml: order or layout changes'],
  ['a comment', ...files('c.conf', '[s]\na=1', '# note\n[s]\na=1'), '# note'],
  ['JSON that stops parsing', ...files('c.json', '{"a": [1]}', '{"a": [1,]}'), '{"a": [1,]}'],
  ['the last digit of a long number', ...files('c.json', '[9007199254740992, 1]', '[9007199254740993, 2]'), '993'],
  ['a zero at the end', ...files('c.yaml', 'v: 2.1\nn: 5', 'v: 2.10\nn: 6'), 'v: 2.10'],
  ['the order of rules', ...files('c.ini', '[s]\na=1\nb=2\nc=3', '[s]\nb=2\na=1\nc=4'), 'c.ini: order or layout'],
  [
    'the layout of JSON in a Secret',
    secret({ stringData: { c: '{"a":1}' } }),
    secret({ stringData: { c: '{ "a": 1 }' } }),
    'data.c: changes (hidden)',
  ],
  [
    'what only looks like a quantity',
    ...['2.1', '2.10'].map((tag) => helmRelease({ values: { limits: { tag } } })),
    'tag: 2.1 -> 2.10',
  ],
  [
    "an empty list in another project's kind",
    policy({ fromEndpoints: [] }),
    policy({}),
    'spec.fromEndpoints: drops []',
  ],
  ['an empty selector there', policy({ nodeSelector: {} }), policy({}), 'spec.nodeSelector: drops {}'],
] as [string, KubeObject, KubeObject, string][])('%s is a difference', (_, before, after, line) => {
  expect(toText(diff(before, after))).toContain(line);
});

test('any JSON differs from other JSON in both directions or in neither, and never from itself', () => {
  const kinds = fc.constantFrom(workload(), role(), binding(), crd({}), secret({}), configMap({}), helmRelease());
  const content = fc.dictionary(
    fc.constantFrom('spec', 'data', 'rules', 'subjects', 'roleRef'),
    fc.jsonValue({ maxDepth: 3 }),
  );
  const property = fc.property(kinds, content, content, (kind, first, second) => {
    const [a, b] = [first, second].map((fields) => JSON.parse(JSON.stringify({ ...kind, ...fields })));
    expect(hasDifferences(diff(a, JSON.parse(JSON.stringify(a))))).toBe(false);
    expect(hasDifferences(diff(a, b))).toBe(hasDifferences(diff(b, a)));
    expect(toMarkdown(diff(a, b))).not.toContain('undefined');
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("any change to another project's kind shows, whatever its keys are called", () => {
  const key = fc.constantFrom(
    'default',
    'limits',
    'data',
    'labels',
    'values',
    'name',
    'value',
    'metadata',
    'resources',
  );
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(null, '', '1', 1, '1.0', '1000m', false, '{"a":1}', '{"a": 1}', '-a', '-a 1'),
      fc.array(tie('json'), { maxLength: 2 }),
      fc.dictionary(key, tie('json'), { maxKeys: 1, noNullPrototype: true }),
    ),
  }));
  const optional = fc.option(json, { nil: undefined });
  const property = fc.property(key, key, optional, optional, (outer, inner, first, second) => {
    const [a, b] = [first, second].map((value) => JSON.stringify(policy({ [outer]: { [inner]: value } })));
    expect(hasDifferences(diff(JSON.parse(a!), JSON.parse(b!)))).toBe(a !== b);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('any edit of embedded text shows, in a ConfigMap, a Secret and a pod', () => {
  const texts = fc.constantFrom('{"a": [1, 2.0], "b": "c"}', '# note\na: 1\nb:\n  - c\n', '[s]\na = 1\n; b\n', '1000m');
  const names = fc.constantFrom('c.json', 'c.yaml', 'c.ini', 'cpu', 'password');
  const places = fc.constantFrom<(name: string, text: string) => KubeObject>(
    (name, text) => configMap({ [name]: text }),
    (name, text) => secret({ stringData: { [name]: text } }),
    (name, text) => secret({ data: { [name]: btoa(text) } }),
    (name, value) => workload({ env: [{ name, value }] }),
    (name, text) => workload({ args: [`--${name}`, text] }),
  );
  const inserted = fc.constantFrom('', ' ', '\n', '\r', '\t', ',', '0', '#', '"');
  const property = fc.property(
    places,
    names,
    texts,
    fc.nat(25),
    fc.nat(1),
    inserted,
    (place, name, text, at, cut, more) => {
      const edited = text.slice(0, at) + more + text.slice(at + cut);
      expect(hasDifferences(diff(place(name, text), place(name, edited)))).toBe(edited !== text);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

describe('images', () => {
  test('a change is told once, wherever the image is named', () => {
    const side = (image: string) => [
      workload({ image, args: [`--agent-image=${image}`] }),
      workload({ image }, {}, 'DaemonSet'),
      configMap({ image }),
    ];
    const { images } = diff(side('example.org/app:1'), side('example.org/app:2'));
    const objects = ['ConfigMap ns/settings', 'DaemonSet ns/app', 'Deployment ns/app'];
    expect(images).toEqual([{ before: 'example.org/app:1', after: 'example.org/app:2', objects }]);
  });

  test('an added workload tells only images that nothing ran before', () => {
    const added = [workload({}, {}, 'DaemonSet'), workload({ image: 'example.org/other:1' }, {}, 'Job')];
    expect(diff(workload(), [workload(), ...added]).images).toEqual([
      { after: 'example.org/other:1', objects: ['Job ns/app'] },
    ]);
  });
});

describe('restarts', () => {
  const change = (spec: object, kind: string) => diff(workload({}, spec, kind), workload({ args: ['-v'] }, spec, kind));

  test('follow from the pod template alone', () => {
    expect(change({}, 'Deployment').restarts).toMatchObject([{ parts: ['args'], waits: false }]);
    expect(diff(workload(), workload({}, { replicas: 2 })).restarts).toEqual([]);
    expect(change({}, 'ReplicaSet').restarts).toEqual([]);
  });

  test('wait under OnDelete', () => {
    expect(change({ updateStrategy: { type: 'OnDelete' } }, 'DaemonSet').restarts).toMatchObject([{ waits: true }]);
  });

  test("follow from Helm's labels too, where they are on the pods", () => {
    const labelled = (labels: object) => workload({}, { template: { metadata: { labels } } });
    expect(diff(labelled({ a: 'b', 'helm.sh/chart': 'c' }), labelled({ a: 'b' })).restarts).toMatchObject([
      { parts: ['labels'] },
    ]);
  });
});
