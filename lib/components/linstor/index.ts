export { Linstor } from './linstor';
export type { LinstorProps } from './props';
export { readLinstorValues } from './values';
