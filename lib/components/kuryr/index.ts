export { Kuryr } from './kuryr';
export type { KuryrProps } from './props';
export { readKuryrValues } from './values';
