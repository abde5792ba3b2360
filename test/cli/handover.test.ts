import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import type { KubeObject } from '../../lib/kube/object';
import { toYamlStream } from '../../lib/yaml/write';
import { configMap, helmRelease, object, secret, workload } from '../diff/support';
import { groundwork, readFiles, tempFolder, writeFiles } from '../support/cli';

function handover(old: KubeObject[], current: KubeObject[], ...options: string[]) {
  const cwd = tempFolder({ 'old.yaml': toYamlStream(old), 'new/all.yaml': toYamlStream(current) });
  return { cwd, ...groundwork(['handover', 'old.yaml', 'new', ...options], { cwd }) };
}

/** Runs a script against stand-ins that log their arguments. */
function run(script: string, cwd: string, suspended = 'true') {
  const log = `printf '%s|' "$@" >> log; echo >> log`;
  writeFiles(cwd, {
    'bin/helm': `#!/bin/sh\n${log}\ncat old.yaml\n`,
    'bin/kubectl': `#!/bin/sh\n${log}\ncase $* in *spec.suspend*) echo ${suspended} ;; *go-template*) echo 2:helm 0:helm ;; esac\n`,
  });
  for (const name of ['helm', 'kubectl']) chmodSync(join(cwd, 'bin', name), 0o755);
  const PATH = [join(cwd, 'bin'), dirname(process.execPath), process.env.PATH].join(delimiter);
  const { status } = spawnSync('sh', ['-c', script], { cwd, env: { PATH } });
  return { status, calls: readFileSync(join(cwd, 'log'), 'utf8') };
}

test('says what is unchanged, restarts, is left behind or cannot change, and changes nothing', () => {
  const old = [
    configMap({}, { namespace: undefined }),
    workload({ args: ['--mtu=1400'] }),
    workload({}, {}, 'DaemonSet'),
    secret({ stringData: { key: 'hunter2' } }),
    object('v1', 'Namespace', 'ns'),
  ];
  const current = [configMap({}), workload(), workload({}, { selector: { matchLabels: { b: 'c' } } }, 'DaemonSet')];
  const { cwd, status, stdout } = handover(old, current, '--release', 'app');
  expect(status).toBe(1);
  expect(stdout).toContain('Unchanged\n  ConfigMap ns/settings\n');
  expect(stdout).toContain(
    'would restart\n  Deployment ns/app: args\n    spec.containers[main].args: drops --mtu=1400',
  );
  expect(stdout).toContain(
    'Left behind\n  Secret ns/keys: keep it while pods use it\n  Namespace ns: deleting it would also',
  );
  expect(stdout).toContain('DaemonSet ns/app: needs recreating');
  expect(stdout).not.toMatch(/hunter2|aHVudGVy|-f new|would be pruned/);
  expect(Object.keys(readFiles(cwd))).toHaveLength(2);
});

test.each([
  ['kubectl', 'groundwork'],
  ['flux', 'kustomize-controller'],
  ['argo-cd', 'argocd-controller'],
])('hands over to %s, with every name as one word', (tool, manager) => {
  const name = `it's $(touch oops) "x"\n*`;
  const objects = [object('rbac.authorization.k8s.io/v1', 'ClusterRole', name), configMap({})];
  const old = [...objects, secret({ stringData: { key: 'hunter2' } })];
  const { cwd, stdout } = handover(old, objects, '--release', 'app', '--to', tool, '--format', 'script');
  const { status, calls } = run(stdout, cwd);
  expect(status).toBe(0);
  expect(calls).toContain(
    `apply|--server-side|--force-conflicts|--field-manager=${manager}|-f|handover-ns-app/objects.yaml|`,
  );
  expect(calls).toContain(`patch|clusterrole.rbac.authorization.k8s.io/${name}|--type=json|`);
  expect(calls).toMatch(
    /"remove","path":"\/metadata\/managedFields\/2".*\n.*patch.*"remove","path":"\/metadata\/managedFields\/0"/s,
  );
  expect(calls).toContain('delete|secrets|-n|ns|-l|owner=helm,name=app|');
  expect(calls.includes('|-R|-f|new|')).toBe(tool === 'kubectl');
  expect(calls).not.toMatch(/secret\/keys|helmreleases|cozystack/);
  expect(readFiles(cwd)['handover-ns-app/objects.yaml']).not.toContain('Secret');
  expect(readFiles(cwd)).not.toHaveProperty('oops');
});

describe('under Flux', () => {
  const labelled = (namespace: string) =>
    configMap({}, { labels: { 'helm.toolkit.fluxcd.io/name': 'hr', 'helm.toolkit.fluxcd.io/namespace': namespace } });

  test('the uninstall comes first, and the Secrets are beside the HelmRelease', () => {
    const { stdout } = handover(
      [labelled('flux-system'), helmRelease()],
      [configMap({})],
      '--release',
      'app',
      '--to',
      'flux',
    );
    expect(stdout).toMatch(
      /^Helm releases that would be uninstalled\n {2}HelmRelease flux-system\/hr: .*\n {2}HelmRelease ns\/app: /,
    );
    expect(stdout).toContain('# 2. Suspend the HelmRelease');
    expect(stdout).toContain('kubectl delete secrets -n flux-system -l owner=helm,name=app');
    expect(stdout).not.toContain('delete helmreleases');
  });

  test("Cozystack's installer stops first, and a HelmRelease that was resumed is not deleted", () => {
    const script = (...options: string[]) =>
      handover([labelled('cozy-app')], [configMap({})], '--release', 'app', '--format', 'script', ...options);
    const [first, second] = [script(), script()];
    expect(first.status).toBe(0);
    expect(run(first.stdout, first.cwd).calls).toMatch(
      /^get\|manifest.*\ndiff\|.*\nscale\|deployment\|cozystack.*"suspend":true.*delete\|helmreleases/s,
    );
    expect(run(second.stdout, second.cwd, 'false')).toEqual({
      status: 1,
      calls: expect.not.stringContaining('delete|helmreleases'),
    });
    expect(script('--no-cozystack').stdout).not.toContain('installer');
  });
});

test("k3s's HelmChart is recognized beside the manifest, and released before anything changes", () => {
  const chart = object(
    'helm.cattle.io/v1',
    'HelmChart',
    'app',
    { spec: { targetNamespace: 'ns' } },
    { namespace: 'charts' },
  );
  const { status, stdout } = handover([chart, configMap({})], [configMap({})], '--release', 'app');
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Helm releases that would be uninstalled\n {2}HelmChart charts\/app: .* k3s uninstall/);
  expect(stdout).toMatch(
    /# 2\. Make k3s.*unmanaged=true.*"finalizers":null.*delete secrets -n ns .*delete helmcharts/s,
  );
});

test('reads the release from the labels, and the manifest from standard input', () => {
  const input = toYamlStream([configMap({}, { labels: { 'app.kubernetes.io/instance': 'app' } })]);
  const cwd = tempFolder({ 'new/all.yaml': input, 'new/kustomization.yaml': 'resources: [all.yaml]' });
  const { status, stdout } = groundwork(['handover', '-', 'new', '--format', 'json'], { cwd, input });
  const { release, steps } = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(release).toMatchObject({ name: 'app', namespace: 'ns' });
  expect(steps.at(-1).commands).toEqual([
    'kubectl apply --server-side --force-conflicts --field-manager=groundwork -k new',
  ]);
  expect(stdout).not.toContain(' diff - ');
});

test.each([
  [[configMap({})], [], 'Give --release, as helm list'],
  [[configMap({})], ['--release', 'a,owner'], '--release: "a,owner" is no name'],
  [[configMap({})], ['--release', 'a', '--to', 'helm'], 'kubectl, flux, argo-cd'],
  [[configMap({})], ['--release', 'a', '--helm-chart', 'b'], '"b" cannot manage "a"'],
  [[], ['--release', 'a', '-n', 'ns'], 'old.yaml: holds no objects'],
])('refuses bad input (%#)', (old, options, words) => {
  expect(handover(old, [configMap({})], ...options)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(words),
  });
});

test("a chart's steps belong to it, and a hook for an installation withholds the script", () => {
  const once = { annotations: { 'kustomize.toolkit.fluxcd.io/ssa': 'IfNotPresent' } };
  const old = toYamlStream([workload(), configMap({})]);
  const files = {
    'old.yaml': old,
    'prod/.groundwork': '',
    'prod/app/a.yaml': toYamlStream([workload()]),
    'prod/app-setup/a.yaml': toYamlStream([configMap({})]),
  };
  const cwd = tempFolder({ ...files, 'prod/app-preview/a.yaml': toYamlStream([secret({})]) });
  const plan = (format: string) =>
    groundwork(['handover', 'old.yaml', 'prod/app', '--release', 'app', '--format', format], { cwd });
  expect(plan('text')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/-f prod\/app-setup\n.*-f prod\/app\n$/),
  });

  writeFiles(cwd, { 'prod/app-post/a.yaml': toYamlStream([object('batch/v1', 'Job', 'seed', {}, once)]) });
  expect(plan('text')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/Job ns\/seed: .*live data\n.*installed: true/),
  });
  expect(spawnSync('sh', ['-c', plan('script').stdout], { encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('installed: true'),
  });
});
