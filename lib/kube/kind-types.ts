import type { ApiTypes } from './k8s';

type KindOf<Api> = Api extends `${string}/${infer Rest}` ? KindOf<Rest> : Api;
/** Two APIs have these kinds, and the other one is the usual. */
type Shadowed = 'autoscaling/v1/HorizontalPodAutoscaler' | 'events.k8s.io/v1/Event';

/** The types of Kubernetes' own kinds, by name. */
export type KindTypes = { [Api in Exclude<keyof ApiTypes, Shadowed> as KindOf<Api>]: ApiTypes[Api] };

/** Kubernetes' own type for an API version and a kind, or else `Other`. */
export type TypeOfKind<
  ApiVersion extends string,
  Kind extends string,
  Other,
> = `${ApiVersion}/${Kind}` extends keyof ApiTypes ? ApiTypes[`${ApiVersion}/${Kind}`] : Other;

/** The kinds that `transform` takes by name. */
// prettier-ignore
export const TYPED_KINDS: readonly (keyof KindTypes)[] = [
  'ClusterRole', 'ClusterRoleBinding', 'ConfigMap', 'CronJob', 'CSIDriver', 'CustomResourceDefinition', 'DaemonSet',
  'Deployment', 'HorizontalPodAutoscaler', 'Ingress', 'Job', 'LimitRange', 'MutatingWebhookConfiguration',
  'Namespace', 'NetworkPolicy', 'PersistentVolumeClaim', 'Pod', 'PodDisruptionBudget', 'PriorityClass',
  'ResourceQuota', 'Role', 'RoleBinding', 'Secret', 'Service', 'ServiceAccount', 'StatefulSet', 'StorageClass',
  'ValidatingWebhookConfiguration',
];
