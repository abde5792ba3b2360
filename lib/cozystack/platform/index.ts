export type { CozystackBundle } from './bundles';
export type { CozystackReleaseName } from './catalogue';
export { CozystackPlatform } from './platform';
export type { CozystackPlatformProps } from './props';
export { readCozystackPlatformValues } from './values';
