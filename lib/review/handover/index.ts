export { objectsToAdopt } from './adoption';
export { planHandover } from './plan';
export { identifyRelease, type ReleaseHints } from './release';
export type { Setting } from './steps';
export { handoverScript, handoverText } from './text';
