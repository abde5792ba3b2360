import { transformSync } from '@swc/core';
import fc from 'fast-check';
import * as library from 'cdk8s-groundwork';
import { LiteralWriter } from '../../lib/cli/migrate/literal';
import { writeProgram } from '../../lib/cli/migrate/program';
import { readerOf } from '../../lib/cli/readers';
import { readOptions } from '../../lib/cli/values-options';
import { valueAt } from '../../lib/kube/json';
import { identityOf } from '../../lib/kube/object';
import { renderAlone } from '../../lib/sources/values/alone';
import { selectClusters } from '../../lib/synth/clusters';
import { runPipeline } from '../../lib/synth/pipeline';
import { groundwork, ROOT, tempFolder, writeFiles } from '../support/cli';
import { referenceCases } from '../support/reference';
import { awkwardText } from '../support/text';
import { typeErrors } from '../support/type-errors';

const migrate = (component: string, input: string, ...args: string[]) =>
  groundwork(['migrate', component, '-f', '-', ...args], { input });

test('the program has facts on the cluster, and only the props that differ', () => {
  const values = `replicaCount: 2
kubernetesClusterDomain: cozy.local
podAnnotations: {example.org/team: "it's"}
etcdOperator: {image: {pullPolicy: IfNotPresent, tag: ''}, service: {port: 9443}, livenessProbe: {periodSeconds: 20}}`;
  expect(migrate('etcd-operator', values, '--release', 'etcd', '-n', 'storage').stdout).toBe(
    `import { App, Cluster, EtcdOperator } from 'cdk8s-groundwork';

const app = new App();
const cluster = new Cluster(app, 'prod', {
  domain: 'cozy.local',
  provides: ['cert-manager', 'vertical-pod-autoscaler'],
  existingNamespaces: ['storage'],
});

new EtcdOperator(cluster, 'etcd', {
  version: '0.4.2',
  namespace: 'storage',
  replicas: 2,
  podAnnotations: { 'example.org/team': "it's" },
});

app.synth();
`,
  );
});

test.each([
  ['DB_PASSWORD', 'hunter2'],
  ['HTTPS_PROXY', 'http://user:hunter2@proxy.example.org'],
])('a password in %s is not copied', (name, value) => {
  const { stdout, stderr } = migrate('etcd-operator', `etcdOperator: {envVars: {${name}: "${value}"}}`);
  expect(stdout).toContain(`fromEnvironment('ETCD_OPERATOR_OPERATOR_ENV_${name}')`);
  expect(stderr).toContain(`Set ETCD_OPERATOR_OPERATOR_ENV_${name}`);
  expect(stdout + stderr).not.toContain('hunter2');
});

test('any text stays that text in the program', () => {
  fc.assert(
    fc.property(awkwardText, (text) => {
      const value = { list: [text], [text]: { text } };
      const evaluated = new Function(`return ${new LiteralWriter('test').write(value)}`)();
      expect(JSON.stringify(evaluated)).toBe(JSON.stringify(value));
    }),
    { seed: 5, numRuns: 500 },
  );
});

/** The objects that a program synthesizes, but for the steps of an upgrade, which `render` has as hooks, and its errors. */
function run(text: string, env: Record<string, string>) {
  const objects: library.KubeObject[] = [];
  const errors: string[] = [];
  class App extends library.App {
    override synth() {
      const { plan, problems, check } = runPipeline(selectClusters(this)[0]);
      expect(problems).toEqual([]);
      errors.push(...check().flatMap(({ severity, rule }) => (severity === 'error' ? rule : [])));
      const releases = plan.releases.filter(({ declared }) => !declared.hook);
      objects.push(...releases.flatMap((release) => release.objects.map(({ json }) => json)));
    }
  }
  const { code } = transformSync(text, { jsc: { parser: { syntax: 'typescript' } }, module: { type: 'commonjs' } });
  new Function('require', 'exports', 'process', code)(() => ({ ...library, App }), {}, { env });
  return { objects, errors };
}

/** By identity, and without the annotations with which synthesis instructs Flux and Argo CD. */
function comparable(objects: library.KubeObject[]) {
  const entries = objects.map((object) => {
    const all = Object.entries(object.metadata.annotations ?? {});
    const annotations = Object.fromEntries(all.filter(([key]) => !/(fluxcd|argoproj)\.io\//.test(key)));
    return [identityOf(object), { ...object, metadata: { ...object.metadata, annotations } }];
  });
  return Object.fromEntries(entries);
}

const cases = referenceCases();

(cases.length > 0 ? describe : describe.skip)('the reference cases', () => {
  const folder = tempFolder();
  afterEach(() => process.chdir(ROOT));

  for (const { component, title, options, caseFolder } of cases) {
    test(`${title} synthesizes what render prints`, async () => {
      process.chdir(caseFolder);
      const read = readerOf(component);
      const { mapping } = read;
      const values = read(options.values ?? [], readOptions(options));
      const { facts, objects, warnings } = renderAlone(mapping, values);
      const { text, secrets } = await writeProgram({ ...values, mapping, facts, clusterName: 'prod' });
      writeFiles(folder, { [`${title}.ts`]: text });

      const env = Object.fromEntries([...secrets].map(([name, path]) => [name, String(valueAt(values.props, path))]));
      const synthesized = run(text, env);
      expect(comparable(synthesized.objects)).toEqual(comparable(objects));
      // Synthesis stops only at what migrate has warned of.
      const foretold = [...warnings.map((one) => valueAt(one, ['rule'])), secrets.size > 0 && 'clear-secret'];
      expect(synthesized.errors.filter((rule) => !foretold.includes(rule))).toEqual([]);
      expect(text).not.toMatch(/example-(password|one|two)|pass=word/);
    });
  }

  test('their programs compile', () => {
    expect(
      typeErrors(
        folder,
        cases.map(({ title }) => `${title}.ts`),
      ),
    ).toEqual([]);
  });
});
