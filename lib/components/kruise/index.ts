export type { KruiseFeatureGates } from './gates';
export { Kruise } from './kruise';
export type { KruiseProps } from './props';
export { readKruiseValues } from './values';
