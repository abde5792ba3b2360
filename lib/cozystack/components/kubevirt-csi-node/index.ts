export { KubevirtCsiNode } from './kubevirt-csi-node';
export type { KubevirtCsiNodeProps } from './props';
export { readKubevirtCsiNodeValues } from './values';
