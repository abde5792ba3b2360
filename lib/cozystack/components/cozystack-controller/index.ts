export { CozystackController } from './cozystack-controller';
export type { CozystackControllerProps } from './props';
export { readCozystackControllerValues } from './values';
