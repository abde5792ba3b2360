export type { ReadOptions } from './draft';
export type { ReadValues, ValuesInput, ValuesReader } from './reader';
