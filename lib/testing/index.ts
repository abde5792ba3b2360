export type { AccessQuestion } from '../access/question';
export { findingsOf, objectsOf, testCluster, type Testable } from './cluster';
export { findObject, type KindTypes } from './find-object';
export { matchers, type FindingFilter, type GroundworkMatchers } from './matchers';
