export { Kamaji } from './kamaji';
export type { KamajiProps } from './props';
export { readKamajiValues } from './values';
