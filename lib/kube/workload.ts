import type { Construct } from 'constructs';
import type {
  DaemonSet,
  DaemonSetSpec,
  Deployment,
  DeploymentSpec,
  Job,
  JobSpec,
  PodAntiAffinity,
  PodSpec,
  PodTemplateSpec,
  ResourceRequirements,
  StatefulSet,
  StatefulSetSpec,
  Toleration,
} from './k8s';
import { unlessEmpty } from './json';
import { Manifest } from './manifest';
import type { Metadata } from './object';

export type Labels = Record<string, string>;

/** What a user may say of any workload. Each part that is given replaces the pod's own. */
export interface PodOverrides {
  /** Of the first container. */
  readonly resources?: ResourceRequirements;
  readonly tolerations?: Toleration[];
  readonly nodeSelector?: Labels;
}

export function overridePod(pod: PodSpec, { resources, tolerations, nodeSelector }: PodOverrides = {}): PodSpec {
  const [main, ...others] = pod.containers;
  return {
    ...pod,
    ...(resources && main && { containers: [{ ...main, resources: unlessEmpty(resources) }, ...others] }),
    ...(tolerations && { tolerations: unlessEmpty(tolerations) }),
    ...(nodeSelector && { nodeSelector: unlessEmpty(nodeSelector) }),
  };
}

/** The overrides without `resources`, for a workload that sets those itself. */
export function schedulingOf({ tolerations, nodeSelector }: PodOverrides): PodOverrides {
  return { tolerations, nodeSelector };
}

interface Pods {
  pod: PodSpec;
  overrides?: PodOverrides;
  /** Labels of the pods beside those of the selector. */
  podLabels?: Labels;
  podAnnotations?: Record<string, string>;
  /** The template's own name. Kubernetes ignores it, but dropping it restarts the pods. */
  podName?: string;
}

/** A workload's spec with its template flattened. The selector's labels go on the pods too. */
export type Workload<Spec> = Omit<Spec, 'selector' | 'template'> & Pods & { selector: Labels };

function template({ pod, overrides, podLabels, podAnnotations, podName }: Pods, selector?: Labels): PodTemplateSpec {
  const labels = unlessEmpty({ ...podLabels, ...selector });
  return {
    metadata: unlessEmpty({ name: podName, labels, annotations: unlessEmpty(podAnnotations) }),
    spec: overridePod(pod, overrides),
  };
}

export function deployment(scope: Construct, metadata: Metadata, spec: Workload<DeploymentSpec>): Manifest<Deployment> {
  const { selector, pod, overrides, podLabels, podAnnotations, podName, ...rest } = spec;
  return new Manifest<Deployment>(scope, {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata,
    spec: { ...rest, selector: { matchLabels: selector }, template: template(spec, selector) },
  });
}

export function daemonSet(scope: Construct, metadata: Metadata, spec: Workload<DaemonSetSpec>): Manifest<DaemonSet> {
  const { selector, pod, overrides, podLabels, podAnnotations, podName, ...rest } = spec;
  return new Manifest<DaemonSet>(scope, {
    apiVersion: 'apps/v1',
    kind: 'DaemonSet',
    metadata,
    spec: { ...rest, selector: { matchLabels: selector }, template: template(spec, selector) },
  });
}

export function statefulSet(
  scope: Construct,
  metadata: Metadata,
  spec: Workload<StatefulSetSpec>,
): Manifest<StatefulSet> {
  const { selector, pod, overrides, podLabels, podAnnotations, podName, ...rest } = spec;
  return new Manifest<StatefulSet>(scope, {
    apiVersion: 'apps/v1',
    kind: 'StatefulSet',
    metadata,
    spec: { ...rest, selector: { matchLabels: selector }, template: template(spec, selector) },
  });
}

export function job(scope: Construct, metadata: Metadata, spec: Omit<JobSpec, 'template'> & Pods): Manifest<Job> {
  const { pod, overrides, podLabels, podAnnotations, podName, ...rest } = spec;
  return new Manifest<Job>(scope, {
    apiVersion: 'batch/v1',
    kind: 'Job',
    metadata,
    spec: { ...rest, template: template(spec) },
  });
}

/** Keeps pods with these labels on different nodes. */
export function onePerNode(matchLabels: Labels): PodAntiAffinity {
  const term = { labelSelector: { matchLabels }, topologyKey: 'kubernetes.io/hostname' };
  return { requiredDuringSchedulingIgnoredDuringExecution: [term] };
}
