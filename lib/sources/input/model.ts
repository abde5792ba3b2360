import type { Followed, FollowedObject } from '../repository/model';

/** An object as every command gets it: with its file and line, and its owner if it was followed. */
export type InputObject = FollowedObject;

/** The objects of one cluster. */
export interface InputCluster {
  /** Its folder in the input. Empty if the input is one cluster. */
  readonly name: string;
  readonly objects: readonly InputObject[];
  /** Set if the input was followed as a GitOps repository. */
  readonly followed?: Followed;
}
