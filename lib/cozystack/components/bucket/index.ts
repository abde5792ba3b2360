export { Bucket } from './bucket';
export type { BucketProps } from './props';
export { readBucketValues } from './values';
