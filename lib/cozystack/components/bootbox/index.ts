export { Bootbox } from './bootbox';
export type { BootboxProps } from './props';
export { readBootboxValues } from './values';
