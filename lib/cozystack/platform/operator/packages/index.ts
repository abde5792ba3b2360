export type { CozystackPackageBundle, CozystackPackageName } from './catalogue';
export { CozystackPackages } from './packages';
export type { CozystackPackagesProps } from './props';
export { readCozystackPackagesValues } from './values';
