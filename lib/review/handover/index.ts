export { objectsToAdopt } from './adoption';
export type { Setting } from './helm-steps';
export { restartsAmong } from './installed-pods';
export { planHandover } from './plan';
export { identifyRelease, type InstalledRelease, type ReleaseHints } from './release';
export { planRepositoryHandover } from './repository';
export type { Handover } from './review';
export type { Step } from './shell';
export { handoverScript, handoverText } from './text';
