/** Reads a Flux or Argo CD repository as the cluster's tool does. */
export { describeGaps } from './gaps';
export type { ChartRelease } from './charts/release';
export type { ChartAddress, ChartAtHand } from './charts/store';
export { followRepository } from './follow';
export type { Followed, FollowedObject, FollowOptions, Gap, Owner } from './model';
export { parseText, substitute } from './flux/envsubst';
