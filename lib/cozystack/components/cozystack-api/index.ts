export { CozystackApi } from './cozystack-api';
export type { CozystackApiProps } from './props';
export { readCozystackApiValues } from './values';
