export { CozystackInstaller } from './installer';
export type { CozystackInstallerProps } from './props';
export { readCozystackInstallerValues } from './values';
