/** What the pods of Cilium's workloads have in common. */
import {
  apiServerEnv,
  disruptionBudget,
  env,
  fieldRef,
  imageFor,
  secretReferences,
  unlessEmpty,
  when,
  type Image,
  type ImageChoice,
  type Labels,
  type Metadata,
  type Release,
  type SettingProblem,
} from '../../../kit';
import type {
  Affinity,
  Container,
  ContainerPort,
  DeploymentStrategy,
  EnvVar,
  EnvVarSource,
  PodSecurityContext,
  PodSpec,
  ResourceRequirements,
  SecurityContext,
  Toleration,
  TopologySpreadConstraint,
} from '../../../kube/k8s';
import type { Annotations } from '../metadata';
import type { Settings } from '../settings';
import { CONFIG_MAP } from '../shared';

interface Scheduled {
  readonly affinity?: Affinity;
  readonly nodeSelector: Labels;
  readonly tolerations?: Toleration[];
  readonly priorityClassName?: string;
}

interface Replicated {
  readonly updateStrategy: DeploymentStrategy;
  readonly topologySpreadConstraints: TopologySpreadConstraint[];
  readonly disruptionBudget?: { minAvailable?: number | string; maxUnavailable?: number | string };
}

interface Program {
  readonly image: ImageChoice;
  readonly pullPolicy: string;
  readonly resources: ResourceRequirements;
}

export function podOf(
  settings: Settings,
  workload: Scheduled,
  serviceAccountName: string,
  priorityClass?: string,
): Omit<PodSpec, 'containers'> {
  return {
    serviceAccountName,
    automountServiceAccountToken: true,
    imagePullSecrets: secretReferences(settings.pullSecrets),
    priorityClassName: workload.priorityClassName ?? priorityClass,
    affinity: unlessEmpty(workload.affinity),
    nodeSelector: unlessEmpty(workload.nodeSelector),
    tolerations: unlessEmpty(workload.tolerations),
  };
}

export function containerOf(scope: Release, name: string, pin: Image, program: Program): Container {
  return {
    name,
    image: imageFor(scope, pin, program.image),
    imagePullPolicy: program.pullPolicy,
    resources: unlessEmpty(program.resources),
    terminationMessagePolicy: 'FallbackToLogsOnError',
  };
}

export function spreadOf(workload: Replicated, matchLabels: Labels): TopologySpreadConstraint[] | undefined {
  return unlessEmpty(
    workload.topologySpreadConstraints.map((constraint) => ({
      ...constraint,
      labelSelector: unlessEmpty(constraint.labelSelector) ?? { matchLabels },
    })),
  );
}

export function addBudget(scope: Release, metadata: Metadata, workload: Replicated, matchLabels: Labels): void {
  if (!workload.disruptionBudget) return;
  const spec = { ...workload.disruptionBudget, selector: { matchLabels } };
  disruptionBudget(scope, metadata, spec);
}

/** What the API server would reject in a Deployment and its budget. */
export function rolloutErrors(setting: string, { updateStrategy, disruptionBudget }: Replicated): SettingProblem[] {
  const { minAvailable, maxUnavailable } = disruptionBudget ?? {};
  return [
    ...when(minAvailable !== undefined && maxUnavailable !== undefined, {
      setting: `${setting}.disruptionBudget.minAvailable`,
      message: 'cannot stand beside maxUnavailable. Remove one; in Helm values, set maxUnavailable to null.',
    }),
    ...when(updateStrategy.type === 'Recreate' && updateStrategy.rollingUpdate, {
      setting: `${setting}.updateStrategy`,
      message: 'cannot have rollingUpdate with the type Recreate. Remove it; in Helm values, set it to null.',
    }),
  ];
}

export function capable({ privileged }: { privileged: boolean }, add: string[]): SecurityContext {
  if (privileged) return { privileged };
  return { seLinuxOptions: { level: 's0', type: 'spc_t' }, capabilities: { add: unlessEmpty(add), drop: ['ALL'] } };
}

/** Lifts AppArmor: by the pod's field where Kubernetes has it, and else by an annotation for each container. */
export function unconfined(
  scope: Release,
  containers: readonly string[],
): { context?: PodSecurityContext; annotations?: Annotations } {
  if (scope.cluster.version.atLeast(1, 30)) return { context: { appArmorProfile: { type: 'Unconfined' } } };
  const keys = containers.map((name) => `container.apparmor.security.beta.kubernetes.io/${name}`);
  return { annotations: Object.fromEntries(keys.map((key) => [key, 'unconfined'])) };
}

export function hostUsers(scope: Release, { upstream }: Settings): true | undefined {
  return (upstream.has('hostUsers') && scope.cluster.version.atLeast(1, 33)) || undefined;
}

/** Tells a container which node and namespace it is in. */
export function placeEnv(): EnvVar[] {
  return env({
    K8S_NODE_NAME: fieldRef('spec.nodeName', 'v1'),
    CILIUM_K8S_NAMESPACE: fieldRef('metadata.namespace', 'v1'),
  });
}

/** Without an endpoint, a client uses the API server's Service. */
export function endpointEnv({ apiServer }: Settings): EnvVar[] {
  return apiServer ? apiServerEnv(apiServer) : [];
}

export function fromConfig(key: string): EnvVarSource {
  return { configMapKeyRef: { name: CONFIG_MAP, key, optional: true } };
}

export function hostPort(name: string, port: number): ContainerPort {
  return { name, containerPort: port, hostPort: port, protocol: 'TCP' };
}
