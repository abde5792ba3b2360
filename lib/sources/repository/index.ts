/** Reads a Flux or Argo CD repository as the cluster's tool does. */
export { describeGaps } from './assemble';
export { followRepository } from './follow';
export type { Followed, FollowedObject, FollowOptions, Gap, Owner } from './model';
