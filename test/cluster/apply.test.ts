import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { App, Cluster, EtcdOperator, HelmChart, Manifest, Release } from '../../lib';
import { valueAt } from '../../lib/kube/json';
import { configMap, custom } from '../../lib/kube/kinds';
import { baselineViolations, ENFORCE_LABEL } from '../../lib/kube/pod-security';
import { deployment, job } from '../../lib/kube/workload';
import { tempFolder } from '../support/cli';
import { admitPod, kustomizeBuild, runApply } from './support/delivery';
import { applyObjects, hasRealSchema, installForeignKinds } from './support/foreign';
import { useApiServer } from './support/server';

const server = useApiServer();
const containers = [{ name: 'main', image: 'registry.example.org/main:1' }];

function synthesized(build: (cluster: Cluster) => void, filePer?: 'object' | 'release') {
  const outdir = tempFolder();
  const app = new App({ outdir, filePer });
  build(new Cluster(app, 'prod', { provides: ['cert-manager', 'vertical-pod-autoscaler'] }));
  app.synth();
  return join(outdir, 'prod');
}
const field = (path: string, ...object: string[]) =>
  server.kubectl(['get', ...object, '-o', `jsonpath={${path}}`]).stdout;

test.each(['object', 'release'] as const)('a CRD and its objects apply in one pass, with a file per %s', (filePer) => {
  const own = (apiVersion: string, kind: string) => ({ apiVersion, kind, metadata: { name: 'a', namespace: 'a' } });
  installForeignKinds(server, [
    own('cert-manager.io/v1', 'Certificate'),
    own('cert-manager.io/v1', 'Issuer'),
    own('autoscaling.k8s.io/v1', 'VerticalPodAutoscaler'),
  ]);
  expect(server.kubectl(['delete', 'crd', 'etcdclusters.etcd.aenix.io', '--ignore-not-found']).status).toBe(0);
  const folder = synthesized((cluster) => {
    const type = { apiVersion: 'etcd.aenix.io/v1alpha1', kind: 'EtcdCluster' };
    custom(new EtcdOperator(cluster, 'etcd'), type, { name: 'one', namespace: 'store' }, { replicas: 1, storage: {} });
  }, filePer);
  expect(runApply(server, folder, '--no-wait')).toMatchObject({ status: 0 });
  expect(field('.spec.replicas', '-n', 'store', 'etcdcluster/one')).toBe('1');
});

test('a release is applied only once the pods before it are ready', () => {
  const folder = synthesized((cluster) => {
    const first = new Release(cluster, 'first');
    deployment(first, { name: 'slow', namespace: 'waiting' }, { selector: { app: 'slow' }, pod: { containers } });
    configMap(new Release(cluster, 'second').dependsOn(first), { name: 'late', namespace: 'waiting' }, { is: 'here' });
  });
  expect(runApply(server, folder, '--timeout', '1s')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('timed out'),
  });
  expect(field('.data.is', '-n', 'waiting', 'configmap/late')).toBe('');

  const status = { observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1 };
  server.kubectl([
    'patch',
    '-n',
    'waiting',
    'deployment/slow',
    '--subresource=status',
    '-p',
    JSON.stringify({ status }),
  ]);
  expect(runApply(server, folder, '--through', 'first', '--context', 'test')).toMatchObject({ status: 0 });
  expect(field('.data.is', '-n', 'waiting', 'configmap/late')).toBe('');
  expect(runApply(server, folder)).toMatchObject({ status: 0 });
  expect(field('.data.is', '-n', 'waiting', 'configmap/late')).toBe('here');
});

test('an empty release builds, and a file whose name needs a hash is applied', () => {
  const folder = synthesized((cluster) => {
    const role = { apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'ClusterRole', metadata: { name: 'Odd: *' } };
    new Manifest(new Release(cluster, 'odd').dependsOn(new Release(cluster, 'empty')), role);
  });
  expect(kustomizeBuild(join(folder, 'empty'))).toEqual([]);
  expect(runApply(server, folder)).toMatchObject({ status: 0, stderr: '' });
  expect(field('.metadata.name', 'clusterrole', 'Odd: *')).toBe('Odd: *');
});

test('it runs in a path with a comma and a quote', () => {
  const folder = join(tempFolder(), 'clusters, "new"');
  const metadata = { name: 'moved', namespace: 'default' };
  cpSync(
    synthesized((cluster) => configMap(new Release(cluster, 'a'), metadata, { is: 'here' })),
    folder,
    { recursive: true },
  );
  expect(runApply(server, folder)).toMatchObject({ status: 0, stderr: '' });
  expect(field('.data.is', 'configmap/moved')).toBe('here');
});

test('a Job is made anew when it has changed, and only then', () => {
  const uidAfter = (command: string) => {
    const pod = { restartPolicy: 'Never', containers: [{ ...containers[0], command: [command] }] };
    const folder = synthesized((cluster) =>
      job(new Release(cluster, 'once'), { name: 'once', namespace: 'jobs' }, { pod }),
    );
    expect(runApply(server, folder, '--no-wait')).toMatchObject({ status: 0, stderr: '' });
    return field('.metadata.uid', '-n', 'jobs', 'job/once');
  };
  const first = uidAfter('one');
  expect(uidAfter('one')).toBe(first);
  expect(uidAfter('two')).not.toBe(first);
});

test("the patches of a HelmRelease mark a chart's CRDs, Namespaces and claims as kept, and nothing else", () => {
  const props = { repository: 'https://charts.example.org', chart: 'a', version: '1', namespace: 'a' };
  const { installer } = new HelmChart(new Cluster(new App(), 'prod'), 'a', props);
  const patches = valueAt(installer.toJson(), ['spec', 'postRenderers', 0, 'kustomize', 'patches']);
  const items = [
    { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'one' } },
    { apiVersion: 'apiextensions.k8s.io/v1', kind: 'CustomResourceDefinition', metadata: { name: 'two' } },
    { apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata: { name: 'data' } },
    { apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'ClusterRole', metadata: { name: 'three' } },
  ];
  const folder = tempFolder({
    'chart.yaml': JSON.stringify({ apiVersion: 'v1', kind: 'List', items }),
    'kustomization.yaml': JSON.stringify({ resources: ['chart.yaml'], patches }),
  });
  const annotations = { 'helm.sh/resource-policy': 'keep' };
  expect(kustomizeBuild(folder).map(({ metadata }) => metadata)).toEqual([
    { name: 'one', annotations },
    { name: 'two', annotations },
    { name: 'three' },
    { name: 'data', annotations },
  ]);
});

test('a pod counts as privileged exactly when the server refuses it under baseline', async () => {
  const metadata = { name: 'baseline', labels: { [ENFORCE_LABEL]: 'baseline' } };
  applyObjects(server, [{ apiVersion: 'v1', kind: 'Namespace', metadata }]);
  const container = (fields: object) => ({ containers: [{ ...containers[0], ...fields }] });
  const pods = [
    {},
    { hostNetwork: true },
    { hostPID: true },
    { hostIPC: true },
    { volumes: [{ name: 'v', hostPath: { path: '/' } }] },
    { volumes: [{ name: 'v', emptyDir: {} }] },
    { securityContext: { sysctls: [{ name: 'net.ipv4.ip_forward', value: '1' }] } },
    { securityContext: { sysctls: [{ name: 'net.ipv4.tcp_syncookies', value: '1' }] } },
    { securityContext: { seLinuxOptions: { type: 'spc_t' } } },
    { securityContext: { runAsUser: 0, seLinuxOptions: { level: 's0' } } },
    { initContainers: [{ ...containers[0], name: 'init', securityContext: { privileged: true } }] },
    container({ ports: [{ containerPort: 80, hostPort: 80 }] }),
    container({ securityContext: { capabilities: { add: ['NET_ADMIN'] } } }),
    container({ securityContext: { capabilities: { add: ['NET_BIND_SERVICE'] } } }),
    container({ securityContext: { seccompProfile: { type: 'Unconfined' } } }),
  ];
  for (const fields of pods) {
    const pod = {
      apiVersion: 'v1',
      kind: 'Pod',
      metadata: { name: 'a', namespace: 'baseline' },
      spec: { containers, ...fields },
    };
    const verdict = baselineViolations(pod).length > 0 ? 'violates PodSecurity' : 'admitted';
    expect([fields, await admitPod(server, pod)]).toEqual([fields, expect.stringContaining(verdict)]);
  }
});

test.each([
  ['kustomize.toolkit.fluxcd.io/v1', 'Kustomization'],
  ['helm.toolkit.fluxcd.io/v2', 'HelmRelease'],
  ...(hasRealSchema('argoproj.io/Application') ? [['argoproj.io/v1alpha1', 'Application']] : []),
])('the schema of %s %s is the real one, which refuses a misspelt field', (apiVersion, kind) => {
  const object = { apiVersion, kind, metadata: { name: 'wrong', namespace: 'default' }, spec: { dependOn: [] } };
  installForeignKinds(server, [object]);
  expect(server.kubectl(['apply', '--server-side', '-f', '-'], JSON.stringify(object)).stderr).toContain('dependOn');
});
