export { BucketUi } from './bucket-ui';
export type { BucketUiProps } from './props';
export { readBucketUiValues } from './values';
