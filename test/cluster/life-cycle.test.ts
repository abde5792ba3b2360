/** `apply.sh` against `helm install` and `helm upgrade`, and what `helm template` has no flag for. */
import { execFile, execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual, promisify } from 'node:util';
import { create } from 'tar';
import { parse } from 'yaml';
import { RenderedChart, type RenderedChartProps } from '../../lib';
import { valueAt } from '../../lib/kube/json';
import type { KubeObject } from '../../lib/kube/object';
import type { FilePer } from '../../lib/output/layout';
import { objectsOf } from '../../lib/testing';
import { filesOf, newCluster } from '../delivery/support';
import { CHART_YAML, crd, hook, object, podSpec } from '../helm/support';
import { groundwork, readFiles, ROOT, tempFolder, tempProject, writeFiles } from '../support/cli';
import { binary, helm4 } from './support/binaries';
import { startApply } from './support/delivery';
import { useApiServer } from './support/server';

const configMap = (data: string) => `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata:\n  ${data}\n`;
const chartWith = (data: string, files: Record<string, string> = {}) =>
  tempFolder({ 'Chart.yaml': CHART_YAML, 'templates/a.yaml': configMap(data), ...files });

function shop(path: string, props: Partial<RenderedChartProps> = {}, version = 'v1.32.1') {
  return new RenderedChart(newCluster({ version }), 'shop', { path, namespace: 'default', ...props });
}
const dataOf = (...args: Parameters<typeof shop>) => objectsOf(shop(...args)).at(-1)!.data;

describe.each([
  ['Helm 3', () => binary('helm')],
  ['Helm 4', helm4],
])('%s', (name, helm) => {
  beforeAll(() => void (process.env.GROUNDWORK_HELM = helm()));
  const live = (kind: string, name: string, rest: object) => ({
    apiVersion: 'v1',
    kind,
    metadata: { name, namespace: 'default' },
    ...rest,
  });

  test('shows the chart an upgrade, by its flag and by its revision', () => {
    const path = chartWith('state: "{{ .Release.IsUpgrade }} {{ gt $.Release.Revision 1 }}"');
    expect(() => shop(path)).toThrow(/installed: is missing.* differ in ConfigMap default\/a\./);
    expect([false, true].map((installed) => dataOf(path, { installed }))).toEqual([
      { state: 'false false' },
      { state: 'true true' },
    ]);
  });

  test('lookup stops with all that it asks for, and then finds what is stated', () => {
    const path = chartWith(
      [
        'port: {{ with (lookup "v1" "Service" .Release.Namespace (printf "%s-db" .Release.Name)).spec }}"{{ eq .port 5432 }} {{ .size }}"{{ else }}none{{ end }}',
        'count: {{ "" | lookup "v1" "Secret" "" | dig "items" list | len | quote }}',
        'text: "lookup" {{/* lookup "v1" "Pod" "a" "b" */}}{{ if .Values.off }}{{ lookup "v1" "Pod" "a" "b" }}{{ end }}',
      ].join('\n  '),
    );
    expect(() => shop(path)).toThrow('looks up Service default/shop-db, every Secret in the cluster');
    expect(dataOf(path, { lookups: [] })).toEqual({ port: 'none', count: '0', text: 'lookup' });
    const lookups = [
      live('Service', 'shop-db', { spec: { port: 5432, size: 10_000_000, note: '"}} {{ fail `x` }}\n' } }),
      ...['a', 'b'].map((name) => live('Secret', name, {})),
    ];
    expect(dataOf(path, { lookups })).toEqual({ port: 'true 10000000', count: '2', text: 'lookup' });
  });

  test('lookup counts in a value only if tpl runs that, and in a packaged subchart', () => {
    const call = '{{ (lookup "v1" "ConfigMap" "default" "id").kind }}';
    const lookups = [live('ConfigMap', 'id', {})];
    const asData = chartWith('a: {{ .Values.a | b64enc }}');
    expect(dataOf(asData, { values: { a: call } })).toEqual({ a: btoa(call) });
    const asTemplate = chartWith('a: {{ tpl .Values.a . }}', { 'values.yaml': JSON.stringify({ a: call }) });
    expect(() => shop(asTemplate)).toThrow('ConfigMap default/id');
    expect(dataOf(asTemplate, { lookups })).toEqual({ a: 'ConfigMap' });

    const parent = tempFolder({ 'Chart.yaml': CHART_YAML, '.helmignore': '*.txt', 'charts/.keep': '' });
    const cwd = tempFolder({
      'db/Chart.yaml': CHART_YAML.replace('shop', 'db'),
      'db/a.txt': 'kept',
      'db/templates/a.yaml': configMap(`a: ${call} {{ .Files.Get "a.txt" }}`),
    });
    create({ sync: true, gzip: true, cwd, file: join(parent, 'charts', 'db-1.0.0.tgz') }, ['db']);
    expect(dataOf(parent, { lookups })).toEqual({ a: 'ConfigMap kept' });
  });

  test("the chart sees a vendor's suffix", () => {
    const path = chartWith(
      'a: {{ .Capabilities.KubeVersion.Version }} {{ .Capabilities.KubeVersion }} {{ with $.Capabilities.KubeVersion }}{{ .GitVersion }} {{ .Minor }}{{ end }}',
    );
    // Helm 4 prints the whole without it, in a cluster too.
    const whole = name === 'Helm 4' ? 'v1.32.1' : 'v1.32.1-eks-0a1';
    expect(dataOf(path, {}, 'v1.32.1-eks-0a1')).toEqual({ a: `v1.32.1-eks-0a1 ${whole} v1.32.1-eks-0a1 32` });
  });

  test('a schema holds beside a reference that would be fetched', () => {
    const properties = { mode: { enum: ['safe'] }, size: { oneOf: [{ $ref: 'size.json' }, { type: 'string' }] } };
    const schema = JSON.stringify({ $id: 'https://schemas.invalid/values.json', properties });
    const path = chartWith('a: b', { 'values.schema.json': `\uFEFF${schema}` });
    expect(dataOf(path, { values: { mode: 'safe', size: 'large' } })).toEqual({ a: 'b' });
    expect(() => shop(path, { values: { mode: 'sage' } })).toThrow(/mode/);
  });
});

describe('with the real Helm', () => {
  beforeAll(() => void (process.env.GROUNDWORK_HELM = binary('helm')));

  test('a folder of release d440123 is taken over: only the install Job goes, and nothing runs or restarts', () => {
    const before = readFiles(join(ROOT, 'test', 'helm', 'format-1'));
    const cwd = tempProject(before);
    const synth = () => groundwork(['synth'], { cwd });
    expect(synth().stderr).toContain('Add installed: true');
    writeFiles(cwd, { 'main.ts': before['main.ts']!.replace("path: 'chart',", '$& installed: true,') });
    expect(synth().status).toBe(0);

    const after = readFiles(join(cwd, 'dist'));
    const objects = Object.keys(before).filter((path) => /^dist\/prod\/shop.*_.*\.yaml$/.test(path));
    const changed = objects.filter((path) => {
      const current = after[path.replace('dist/', '')];
      return !current || !isDeepStrictEqual(parse(current).spec, parse(before[path]!).spec);
    });
    expect([objects.length, changed]).toEqual([5, ['dist/prod/shop-post/job_default_seed.yaml']]);
  });

  test('thousands of APIs reach the chart, and so does a CRD that was itself rendered by Helm', () => {
    const apiVersions = Array.from({ length: 5000 }, (_, index) => `things.example.org/v1alpha1/Thing${index}`);
    const has = (api: string) => `{{ .Capabilities.APIVersions.Has "${api}" }}`;
    const path = chartWith(`a: ${has(apiVersions.at(-1)!)} ${has('example.org/v1')}`, {
      'crds/all.yaml': `---\n# Source: other/templates/crd.yaml\n${JSON.stringify(crd('Widget'))}\n`,
    });
    expect(dataOf(path, { apiVersions })).toEqual({ a: 'true true' });
  });

  test('a Secret is public as far as the chart gives it without values, and no copy of the chart stays', () => {
    const secret = 'apiVersion: v1\nkind: Secret\nmetadata: {name: b}\nstringData: {a: {{ .Values.a | default "x" }}}';
    const path = chartWith('a: "{{ .Values.b }}{{ if .Values.off }}{{ lookup "" "" "" "" }}{{ end }}"', {
      'templates/b.yaml': secret,
    });
    const scratch = (process.env.TMPDIR = tempFolder());
    expect(() => filesOf(shop(path, { values: { b: 1 } }).cluster)).not.toThrow();
    expect(() => filesOf(shop(path, { values: { a: 'mine' } }).cluster)).toThrow('[clear-secret]');
    delete process.env.TMPDIR;
    expect(readdirSync(scratch)).toEqual([]);
  });
});

describe('on a real API server', () => {
  const server = useApiServer();
  const TAG = 'v{{ .Values.tag }}';
  const pod = podSpec({ containers: [{ name: 'main', image: `registry.example.org/main:${TAG}` }] });
  const job = (name: string, events: string, weight?: number) =>
    object('Job', name, { spec: { template: { spec: pod } } }, hook(events, weight));
  const settings = (name: string, annotations?: object) =>
    object('ConfigMap', name, { data: { tag: TAG, upgrade: '{{ .Release.IsUpgrade }}' } }, annotations);
  const template = { metadata: { labels: { app: 'web' } }, spec: { ...pod, restartPolicy: 'Always' } };
  const chartOf = (objects: object[]) =>
    tempFolder({
      'Chart.yaml': CHART_YAML,
      'templates/all.yaml': objects.map((one) => JSON.stringify(one)).join('\n---\n'),
    });

  /** What was made or changed in each namespace, with the server's own count of writes. */
  const writes: { namespace?: string; name: string; at: number }[] = [];
  const latest = new Map<string, KubeObject>();

  /** Jobs and Pods succeed at once. The Deployment is ready only once the Job `join` has run with its image. */
  function play({ type, object: live }: { type: string; object: KubeObject }) {
    const { name, namespace, uid, resourceVersion } = live.metadata;
    const before = latest.get(`${namespace}/${name}`);
    const contentOf = (one?: KubeObject) => JSON.stringify([one?.metadata.uid, one?.data, one?.spec]);
    if (type === 'DELETED' || name === 'default' || contentOf(before) === contentOf(live)) return;
    latest.set(`${namespace}/${name}`, live);
    writes.push({ namespace, name, at: Number(resourceVersion) });
    const setStatus = (collection: string, target: string, status: object) =>
      void server.call(
        'PATCH',
        `${collection.replace('*', namespace!)}/${target}/status`,
        { status },
        'merge-patch+json',
      );
    if (live.kind === 'Pod') setStatus('/api/v1/namespaces/*/pods', name, { phase: 'Succeeded' });
    if (live.kind !== 'Job' || !uid) return;
    const now = new Date().toISOString();
    const conditions = ['SuccessCriteriaMet', 'Complete'].map((type) => ({ type, status: 'True' }));
    setStatus('/apis/batch/v1/namespaces/*/jobs', name, {
      conditions,
      succeeded: 1,
      startTime: now,
      completionTime: now,
    });
    if (name !== 'join') return;
    const observedGeneration = latest.get(`${namespace}/web`)?.metadata.generation;
    const counts = { replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1 };
    setStatus('/apis/apps/v1/namespaces/*/deployments', 'web', { observedGeneration, ...counts });
  }

  beforeAll(() => {
    process.env.GROUNDWORK_HELM = binary('helm');
    const core = ['configmaps', 'pods', 'serviceaccounts', 'persistentvolumeclaims'].map((name) => `/api/v1/${name}`);
    for (const path of [...core, '/apis/batch/v1/jobs', '/apis/apps/v1/deployments']) {
      void server.watch(path, play);
    }
  });

  async function written(namespace: string, work: () => Promise<unknown>) {
    await server.call('POST', '/api/v1/namespaces', { metadata: { name: namespace } });
    await server.call('POST', `/api/v1/namespaces/${namespace}/serviceaccounts`, { metadata: { name: 'default' } });
    const start = writes.length;
    await work();
    const own = writes.slice(start).filter((write) => write.namespace === namespace);
    return own.sort((a, b) => a.at - b.at).map(({ name }) => name);
  }

  const byHelm = (path: string, verb: string, tag: number, namespace: string) =>
    written(namespace, () =>
      promisify(execFile)(binary('helm'), [verb, 'shop', path, `--namespace=${namespace}`, `--set=tag=${tag}`], {
        env: server.env,
      }),
    );

  const byScript = (path: string, props: Partial<RenderedChartProps> & { namespace: string }, filePer?: FilePer) =>
    written(props.namespace, async () => {
      const folder = tempFolder(Object.fromEntries(filesOf(shop(path, props).cluster, filePer).files));
      expect(await startApply(server, folder, '--timeout', '60s')).toMatchObject({ status: 0 });
    });

  test('apply.sh makes what helm install and helm upgrade do, in the same order', async () => {
    const storage = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } };
    const temporary = { ...hook('pre-install,pre-upgrade', 2), 'helm.sh/hook-delete-policy': 'hook-succeeded' };
    const path = chartOf([
      object('Deployment', 'web', {
        apiVersion: 'apps/v1',
        spec: { selector: { matchLabels: { app: 'web' } }, template },
      }),
      settings('settings'),
      settings('hook-settings', hook('pre-install,pre-upgrade', -5)),
      settings('first-settings', hook('pre-install', -3)),
      object('ServiceAccount', 'runner', {}, hook('pre-install', -10)),
      object('PersistentVolumeClaim', 'data', { spec: storage }, hook('pre-install', -2)),
      job('prepare', 'pre-install'),
      job('back-up', 'pre-upgrade', 2),
      object('Job', 'migrate', { spec: { template: { spec: pod } } }, temporary),
      object('Pod', 'probe', { spec: pod }, hook('pre-install,pre-upgrade', 10)),
      job('join', 'post-install,post-upgrade'),
      job('seed', 'post-install', 1),
      job('notify', 'post-upgrade', 1),
      ...['test', 'pre-delete', 'post-delete', 'pre-rollback', 'post-rollback'].map((event) => job(event, event)),
    ]);
    const install = await byHelm(path, 'install', 1, 'helm');
    expect(install.join(' ')).toBe(
      'runner hook-settings first-settings data prepare migrate probe settings web join seed',
    );
    expect(await byScript(path, { namespace: 'files', installed: false, values: { tag: 1 } })).toEqual(install);

    const upgrade = await byHelm(path, 'upgrade', 2, 'helm');
    expect(upgrade.join(' ')).toBe('hook-settings back-up migrate probe settings web join notify');
    expect(await byScript(path, { namespace: 'files', installed: true, values: { tag: 2 } })).toEqual(upgrade);
    for (const name of ['settings', 'hook-settings', 'first-settings']) {
      expect(latest.get(`files/${name}`)!.data).toEqual(latest.get(`helm/${name}`)!.data);
    }
  }, 600_000);

  test.each(['object', 'release'] as const)(
    'an install hook is made once, with a file for each %s',
    async (filePer) => {
      const tagged = (name: string, events: string) => object('ConfigMap', name, { data: { tag: TAG } }, hook(events));
      const path = chartOf([
        tagged('always', 'post-install,post-upgrade'),
        tagged('once', 'post-install'),
        job('seed', 'post-install'),
      ]);
      const run = (tag: number) => byScript(path, { namespace: filePer, values: { tag } }, filePer);
      expect([await run(1), await run(2)]).toEqual([['always', 'once', 'seed'], ['always']]);
      expect(valueAt(latest.get(`${filePer}/once`), ['data', 'tag'])).toBe('v1');
    },
    600_000,
  );
});

test('Flux fills the stated variables, and gives back every other dollar sign', () => {
  process.env.GROUNDWORK_HELM = binary('helm');
  const script = 'echo $$ $HOME ${HOME} $${HOME} ${HOME:-/} $(id) ${DOMAIN_2} $';
  const path = chartWith('script: {{ .Values.script | quote }}');
  const cluster = newCluster({ delivery: { tool: 'flux' } });
  const release = { substitute: { variables: ['DOMAIN'], secrets: ['cluster'] } };
  const values = { script: `${script} \${DOMAIN} $\${DOMAIN}` };
  new RenderedChart(cluster, 'shop', { path, namespace: 'default', values, release });
  const input = filesOf(cluster).files.get('shop/configmap_default_a.yaml');
  const env = { DOMAIN: 'example.org' };
  expect(execFileSync(binary('flux'), ['envsubst', '--strict'], { input, env, encoding: 'utf8' })).toContain(
    `${script} example.org $example.org`,
  );
});
