export { HttpCache } from './http-cache';
export type { HttpCacheProps } from './props';
export { readHttpCacheValues } from './values';
