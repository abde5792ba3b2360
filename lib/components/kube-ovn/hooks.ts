/** The Jobs that the chart has as hooks. */
import type { Construct } from 'constructs';
import { allow, env, job, READ, type Manifest } from '../../kit';
import type { Container, Job, Volume } from '../../kube/k8s';
import { GROUP } from './crds/shared';
import { systemAccount } from './rbac';
import type { Settings, Upgrade } from './settings';
import { LINUX, POD_NAMESPACE } from './workloads/parts';
import { mounts, volumes } from './workloads/volumes';

const STRICT_BASH = ['bash', '-eo', 'pipefail', '-c'];

/** Tells each running node agent to leave its flows alone while the databases are of another version. */
export function preUpgradeJob(scope: Construct, release: string, settings: Settings): Manifest<Job> {
  const account = { name: 'ovs-ovn-pre-upgrade', namespace: settings.namespace };
  systemAccount(scope, account, [allow(['get', 'list'], '', 'pods'), allow(['create'], '', 'pods/exec')]);
  return hookJob(scope, release, settings, {
    name: 'kube-ovn-pre-upgrade-hook',
    app: 'pre-upgrade',
    account,
    container: {
      name: account.name,
      image: settings.images.kubeOvn,
      // The image's copy of this script is not executable.
      command: [...STRICT_BASH, logged(settings, 'pre-upgrade-ovs', 'bash ')],
      env: env({ POD_NAMESPACE }),
      volumeMounts: mounts('kube-ovn-log'),
    },
    volumes: volumes(settings, 'kube-ovn-log'),
  });
}

/** Waits for every node to run the new OVN, and then lifts the compatibility restriction. */
export function upgradeJob(scope: Construct, release: string, settings: Settings, upgrade: Upgrade): Manifest<Job> {
  const account = { name: 'ovs-ovn-upgrade', namespace: settings.namespace };
  systemAccount(scope, account, [
    allow(READ, 'apps', 'daemonsets'),
    { ...allow(['get'], 'apps', 'daemonsets'), resourceNames: ['ovs-ovn'] },
    { ...allow(READ, 'apps', 'deployments'), resourceNames: ['ovn-central'] },
    allow(['list'], '', 'nodes'),
    allow([...READ, 'delete'], '', 'pods'),
  ]);
  return hookJob(scope, release, settings, {
    name: 'kube-ovn-post-upgrade-hook',
    app: 'post-upgrade',
    account,
    container: {
      name: 'ovs-ovn-upgrade',
      image: settings.images.kubeOvn,
      command: [...STRICT_BASH, logged(settings, 'upgrade-ovs')],
      env: env({
        POD_NAMESPACE,
        ENABLE_SSL: Boolean(settings.tls),
        OVN_DB_IPS: settings.masters.addresses.join(),
        OVN_VERSION_COMPATIBILITY: upgrade.compatibility,
      }),
      volumeMounts: mounts('kube-ovn-log', 'kube-ovn-tls'),
    },
    volumes: volumes(settings, 'kube-ovn-log', 'kube-ovn-tls'),
  });
}

/** Removes the finalizers that no controller is left to remove. */
export function deleteJob(scope: Construct, release: string, settings: Settings): void {
  const name = 'kube-ovn-post-delete-hook';
  const account = { name, namespace: settings.namespace };
  systemAccount(scope, account, [allow(['get', 'list', 'patch'], GROUP, 'subnets', 'vpcs', 'ips')]);
  hookJob(scope, release, settings, {
    name,
    app: name,
    account,
    container: {
      name: 'remove-subnet-finalizer',
      image: settings.images.kubeOvn,
      command: ['sh', '-c', logged(settings, 'remove-finalizer')],
      env: env({ POD_NAMESPACE }),
      resources: {
        requests: { cpu: '100m', memory: '200Mi' },
        limits: { cpu: '1', memory: '500Mi', 'ephemeral-storage': '1Gi' },
      },
      volumeMounts: mounts('kube-ovn-log'),
    },
    volumes: volumes(settings, 'kube-ovn-log'),
  });
}

/** Runs one of the image's scripts, and keeps its output on the node. */
function logged({ upstream }: Settings, script: string, interpreter: string = ''): string {
  const log = `/var/log/kube-ovn/${script}.log`;
  const run = `${interpreter}/kube-ovn/${script}.sh 2>&1 | tee -a ${log}`;
  return upstream.has('privateHookLogs') ? `: >>${log} && chmod 640 ${log}; ${run}` : run;
}

interface Hook {
  name: string;
  app: string;
  account: { name: string; namespace: string };
  container: Container;
  volumes: Volume[];
}

function hookJob(scope: Construct, release: string, { version }: Settings, hook: Hook): Manifest<Job> {
  const instance = { 'app.kubernetes.io/instance': release };
  const labels = { ...instance, 'app.kubernetes.io/version': version };
  const own = { app: hook.app, component: 'job' };
  const matchExpressions = Object.entries(own).map(([key, value]) => ({ key, operator: 'In', values: [value] }));
  const metadata = { name: hook.name, namespace: hook.account.namespace, labels };
  return job(scope, metadata, {
    completions: 1,
    podLabels: { ...instance, ...own },
    pod: {
      serviceAccountName: hook.account.name,
      automountServiceAccountToken: true,
      restartPolicy: 'Never',
      hostNetwork: true,
      securityContext: { seccompProfile: { type: 'RuntimeDefault' } },
      nodeSelector: LINUX,
      tolerations: [{ key: '', operator: 'Exists', effect: 'NoSchedule' }],
      affinity: {
        podAntiAffinity: {
          requiredDuringSchedulingIgnoredDuringExecution: [
            { topologyKey: 'kubernetes.io/hostname', labelSelector: { matchExpressions } },
          ],
        },
      },
      containers: [hook.container],
      volumes: hook.volumes,
    },
  }).edit(({ spec }) => {
    if (spec?.template.metadata) spec.template.metadata.name = release;
  });
}
