export { Kubernetes } from './kubernetes';
export type { KubernetesProps } from './props';
export { readKubernetesValues } from './values';
