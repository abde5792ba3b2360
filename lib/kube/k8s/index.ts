/** `cdk8s-groundwork/k8s`: the types of Kubernetes' own kinds, in every version that the checks know. */
export type * from './types.generated';
