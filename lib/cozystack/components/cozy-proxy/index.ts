export { CozyProxy } from './cozy-proxy';
export type { CozyProxyProps } from './props';
export { readCozyProxyValues } from './values';
