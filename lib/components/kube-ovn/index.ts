export { KubeOvn } from './kube-ovn';
export type { KubeOvnProps } from './props';
export { readKubeOvnValues } from './values';
