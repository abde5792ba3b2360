export { SeaweedFsSystem } from './seaweedfs-system';
export type { SeaweedFsSystemProps } from './props';
export { readSeaweedFsSystemValues } from './values';
