/** What Kube-OVN's pods have in common. */
import { fieldRef, flags, onePerNode, unlessEmpty, type Labels } from '../../../kit';
import type { Container, DeploymentStrategy, PodSpec, Probe, SecurityContext, Toleration } from '../../../kube/k8s';
import type { Settings } from '../settings';
import type { Feature } from '../versions';
import { mounts, type VolumeName } from './volumes';

export const LINUX: Labels = { 'kubernetes.io/os': 'linux' };

export const POD_IP = fieldRef('status.podIP');
export const POD_IPS = fieldRef('status.podIPs');
export const POD_NAME = fieldRef('metadata.name');
export const POD_NAMESPACE = fieldRef('metadata.namespace');
export const NODE_NAME = fieldRef('spec.nodeName');

const NO_SCHEDULE: Toleration = { effect: 'NoSchedule', operator: 'Exists' };
export const CRITICAL: Toleration = { key: 'CriticalAddonsOnly', operator: 'Exists' };

/** For pods that should move off a failing node. */
export const EVICTABLE: Toleration[] = [NO_SCHEDULE, CRITICAL];

export function labelled(app: string): { selector: Labels; podLabels: Labels } {
  return { selector: { app }, podLabels: { component: 'network', type: 'infra' } };
}

/** A pod on the host's network that stays whatever happens to its node. */
export function networkPod(serviceAccountName: string, critical: 'node' | 'cluster'): Omit<PodSpec, 'containers'> {
  return {
    serviceAccountName,
    automountServiceAccountToken: true,
    priorityClassName: `system-${critical}-critical`,
    hostNetwork: true,
    securityContext: { seccompProfile: { type: 'RuntimeDefault' } },
    nodeSelector: LINUX,
    tolerations: [NO_SCHEDULE, { effect: 'NoExecute', operator: 'Exists' }, CRITICAL],
  };
}

/**
 * Places at most one pod of an app on each node that holds the databases. In a version with the feature it does so by
 * affinity, and an empty label then matches any value.
 */
export function onMasters(
  { masters, upstream }: Settings,
  app: string,
  byAffinity: Feature,
  others: Labels = LINUX,
): Pick<PodSpec, 'nodeSelector' | 'affinity'> {
  const podAntiAffinity = onePerNode({ app });
  if (!upstream.has(byAffinity))
    return { nodeSelector: { ...others, ...masters.selector }, affinity: { podAntiAffinity } };
  const matchExpressions = Object.entries(masters.selector).map(([key, value]) =>
    value === '' ? { key, operator: 'Exists' } : { key, operator: 'In', values: [value] },
  );
  // A term without expressions would match no node.
  const nodeAffinity = unlessEmpty(matchExpressions) && {
    requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [{ matchExpressions }] },
  };
  return { nodeSelector: unlessEmpty(others), affinity: { podAntiAffinity, nodeAffinity } };
}

/** The variables that tell a client where the databases are. */
export function databaseVariables({ masters, upstream }: Settings, ...used: ('NB' | 'SB')[]): Record<string, string> {
  const ports = { NB: '6641', SB: '6642' };
  const named = upstream.has('portVariables') ? used : [];
  return {
    OVN_DB_IPS: masters.addresses.join(),
    ...Object.fromEntries(named.map((database) => [`KUBE_OVN_${database}_PORT`, ports[database]])),
  };
}

/** The flags of a program that serves metrics and health. */
export function servingFlags({ secureServing, tlsOptions, upstream }: Settings): string[] {
  const { minVersion, maxVersion, cipherSuites } = tlsOptions;
  const lists = upstream.has('cipherFlags') || cipherSuites.length === 0 ? cipherSuites : [cipherSuites.join()];
  return [
    ...flags({ 'secure-serving': secureServing, 'tls-min-version': minVersion, 'tls-max-version': maxVersion }),
    ...lists.map((list) => `--tls-cipher-suites=${list}`),
  ];
}

export function rolling(maxSurge: number | string, maxUnavailable: number | string): DeploymentStrategy {
  return { type: 'RollingUpdate', rollingUpdate: { maxSurge, maxUnavailable } };
}

export function container({ images, pullPolicy }: Settings, name: string): Container {
  return { name, image: images.kubeOvn, imagePullPolicy: pullPolicy };
}

export function unprivileged({ ipsec }: Settings, ...capabilities: string[]): SecurityContext {
  return { runAsUser: ipsec ? 0 : 65534, privileged: false, capabilities: { add: capabilities } };
}

export const AS_ROOT: SecurityContext = {
  allowPrivilegeEscalation: true,
  capabilities: { drop: ['ALL'] },
  privileged: true,
  runAsUser: 0,
};

/** The init container that hands host folders to the unprivileged user. */
export function takeOwnership(settings: Settings, ...names: VolumeName[]): Container {
  const volumeMounts = mounts(...names);
  return {
    ...container(settings, 'hostpath-init'),
    command: ['sh', '-c', `chown -R nobody: ${volumeMounts.map(({ mountPath }) => mountPath).join(' ')}`],
    securityContext: AS_ROOT,
    volumeMounts,
  };
}

/** A command that runs the lines in order, and stops at the first that fails. */
export function steps(...lines: string[]): string[] {
  return ['sh', '-xec', `${lines.join('\n')}\n`];
}

export const LOG_TO_BOTH = { logtostderr: false, alsologtostderr: true };

export function logFile(program: string): { log_file: string; log_file_max_size: number } {
  return { log_file: `/var/log/kube-ovn/${program}.log`, log_file_max_size: 200 };
}

export function scriptProbe(name: string, timing: Probe): Probe {
  return { exec: { command: ['bash', `/kube-ovn/${name}`] }, timeoutSeconds: 45, ...timing };
}

export function httpProbe({ secureServing }: Settings, port: number, path: string, timing: Probe): Probe {
  return { httpGet: { port, path, scheme: secureServing ? 'HTTPS' : 'HTTP' }, timeoutSeconds: 5, ...timing };
}
