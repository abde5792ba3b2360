/** What the servers' pods and Services have in common. */
import type { Construct } from 'constructs';
import {
  claimSpec,
  compareText,
  env,
  fieldRef,
  onePerNode,
  overridePod,
  secretReferences,
  service,
  unlessEmpty,
  type Labels,
  type Metadata,
  type PodOverrides,
} from '../../../../kit';
import type {
  Affinity,
  Container,
  EnvVar,
  PersistentVolumeClaim,
  PodSpec,
  Probe,
  ServicePort,
  ServiceSpec,
  TopologySpreadConstraint,
  Volume,
} from '../../../../kube/k8s';
import { SEAWEEDFS, serverLabels } from '../../../seaweedfs';
import { COMMON_VARIABLES, overlay, type Variables } from '../defaults';
import type { SeaweedFsSystemConfig } from '../props';
import { SECURITY_MOUNTS, SECURITY_VOLUMES } from '../security';
import { named, type Server, type Settings } from '../settings';

export const METRICS_PORT = 9327;
export const MASTER_PORT = 9333;
export const FILER_PORT = 8888;
/** A server's gRPC port is its HTTP port plus this. */
export const GRPC_OFFSET = 10000;

/** It is in every pod template, so dropping it would restart the pods of whoever switches. */
export const CHART_LABEL: Labels = { 'helm.sh/chart': 'seaweedfs-4.0.405' };

export const POD_IP = fieldRef('status.podIP');
export const POD_IDENTITY = { POD_NAME: fieldRef('metadata.name'), NAMESPACE: fieldRef('metadata.namespace') };
export const FULL_NAME = { SEAWEEDFS_FULLNAME: SEAWEEDFS };

/** The user's variables over the default ones, sorted as Helm walks a map. */
export function variablesOver(base: Variables, over: SeaweedFsSystemConfig['env']): EnvVar[] {
  return env(overlay(base, over)).sort((a, b) => compareText(a.name, b.name));
}

export function commonVariables({ config }: Settings): EnvVar[] {
  return variablesOver(COMMON_VARIABLES, config.env);
}

/** The domain of a StatefulSet's pods, as the shell command spells it. */
export function domainOf({ namespace }: Settings, component: string): string {
  return `\${SEAWEEDFS_FULLNAME}-${component}.${namespace}`;
}

export function masterAddresses(settings: Settings): string {
  const addressOf = (index: number): string =>
    `\${SEAWEEDFS_FULLNAME}-master-${index}.${domainOf(settings, 'master')}:${MASTER_PORT}`;
  return Array.from({ length: settings.config.master.replicas }, (_, index) => addressOf(index)).join();
}

/** A server's container. The command is the chart's byte for byte, down to the backslash that ends it. */
export function weed(
  settings: Settings,
  server: Server,
  args: readonly string[],
  own: Omit<Container, 'name'>,
): Container {
  const { imagePullPolicy, logLevel } = settings.config;
  const indent = server === 'volume' ? '  ' : '';
  const lines = ['-logtostderr=true', `-v=${logLevel}`, server, ...args].map((line) => indent + line);
  return {
    name: SEAWEEDFS,
    image: settings.imageOf(server),
    imagePullPolicy,
    command: ['/bin/sh', '-ec', ['exec /usr/bin/weed', ...lines].map((line) => `${line} \\\n`).join('')],
    ...own,
    volumeMounts: [...(own.volumeMounts ?? []), ...SECURITY_MOUNTS],
  };
}

/** The two probes of a server, which ask the same path. */
export function probes(
  common: Probe,
  readiness: Probe,
  liveness: Probe,
): Pick<Container, 'readinessProbe' | 'livenessProbe'> {
  const both = { successThreshold: 1, timeoutSeconds: 10, ...common };
  return {
    readinessProbe: { ...both, periodSeconds: 15, failureThreshold: 100, ...readiness },
    livenessProbe: { ...both, initialDelaySeconds: 20, ...liveness },
  };
}

interface Placement extends PodOverrides {
  readonly affinity?: Affinity;
  readonly priorityClassName?: string;
  readonly topologySpreadConstraints?: TopologySpreadConstraint[];
}

/** A pod with the user's placement, and with the keys mounted after its own volumes. */
export function podOf(settings: Settings, placement: Placement, own: PodSpec, volumes: Volume[] = []): PodSpec {
  const pod = {
    restartPolicy: 'Always' as const,
    enableServiceLinks: false,
    imagePullSecrets: secretReferences(settings.config.imagePullSecrets),
    priorityClassName: placement.priorityClassName || undefined,
    topologySpreadConstraints: unlessEmpty(placement.topologySpreadConstraints),
    ...own,
    affinity: unlessEmpty(placement.affinity ?? own.affinity),
    volumes: [...volumes, ...SECURITY_VOLUMES],
  };
  return overridePod(pod, placement);
}

/** What the StatefulSets share. */
export function setOf(
  settings: Settings,
  component: string,
): {
  metadata: Metadata;
  spec: { serviceName: string; podManagementPolicy: 'Parallel'; selector: Labels; podLabels: Labels };
  affinity: Affinity;
} {
  const metadata = named(settings, component);
  const selector = serverLabels(component, settings.instance);
  return {
    metadata,
    spec: { serviceName: metadata.name, podManagementPolicy: 'Parallel', selector, podLabels: CHART_LABEL },
    affinity: { podAntiAffinity: onePerNode(selector) },
  };
}

/** The account, for the servers that name it only together with its ClusterRole. */
export function privilegedAccount({ config, account }: Settings): string | undefined {
  return config.clusterRole ? account : undefined;
}

export function claimTemplate(name: string, claim: { size: string; storageClass?: string }): PersistentVolumeClaim {
  return { apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata: { name }, spec: claimSpec(claim) };
}

export interface ServerService {
  readonly ports: Readonly<Record<string, number>>;
  readonly metadata?: Partial<Metadata>;
  readonly spec: ServiceSpec;
}

/** Peers must find each other before any of them is ready. */
export const FOR_PEERS = {
  metadata: { annotations: { 'service.alpha.kubernetes.io/tolerate-unready-endpoints': 'true' } },
  spec: { clusterIP: 'None', publishNotReadyAddresses: true },
};

export function serviceOf(scope: Construct, settings: Settings, component: string, options: ServerService): void {
  const selector = serverLabels(component);
  const ports = Object.entries({ ...options.ports, metrics: METRICS_PORT }).map(([name, port]): ServicePort => ({
    name,
    port,
    targetPort: port,
    protocol: 'TCP',
  }));
  service(
    scope,
    { ...named(settings, component), labels: selector, ...options.metadata },
    { ...options.spec, ports, selector },
  );
}
