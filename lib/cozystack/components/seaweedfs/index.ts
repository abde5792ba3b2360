export { SeaweedFs } from './seaweedfs';
export type { SeaweedFsProps } from './props';
export { readSeaweedFsValues } from './values';
