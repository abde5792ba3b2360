export type { AccessQuestion } from '../review/access/question';
export type { KindTypes } from '../kube/kind-types';
export { findingsOf, objectsOf, testCluster, type Testable } from './cluster';
export { findObject } from './find-object';
export { matchers, type FindingFilter, type GroundworkMatchers } from './matchers';
