export { Cilium } from './cilium';
export type { CiliumProps } from './props';
export { readCiliumValues } from './values';
