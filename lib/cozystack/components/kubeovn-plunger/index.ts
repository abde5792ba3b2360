export { KubeOvnPlunger } from './kubeovn-plunger';
export type { KubeOvnPlungerProps } from './props';
export { readKubeOvnPlungerValues } from './values';
