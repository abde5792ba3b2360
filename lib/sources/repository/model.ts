/** What following a GitOps repository gives. */
import type { KubeObject } from '../../kube/object';
import type { RepositoryFacts } from '../../review/checks/rules/repository/facts';
import type { SourceObject } from '../../yaml/manifests';

export interface FollowOptions {
  /** Fetch nothing. A chart that is not at hand is then a gap, and no error. */
  readonly offline?: boolean;
  /** What charts are rendered for. */
  readonly kubeVersion?: string;
}

export interface Followed {
  /** What the cluster would get. An object that two owners apply is here once. */
  readonly objects: readonly FollowedObject[];
  readonly gaps: readonly Gap[];
  /** For the checks: `Surroundings.repository`. */
  readonly facts: RepositoryFacts;
  /** Whether a field, or its object's name, rests on a value that only the cluster knows. Drop findings about it. */
  readonly isUnknown: (object: KubeObject, path: readonly PropertyKey[]) => boolean;
}

/** `locate` gives a file of the repository: for an object of a chart, the release's values. */
export interface FollowedObject extends SourceObject {
  /** None for the objects of the folder at which the reading starts. */
  readonly owner?: Owner;
  /** The chart's file that it came from, such as `shop/templates/service.yaml`. */
  readonly template?: string;
}

/** A Kustomization, HelmRelease, Application or the like: an object that has others applied. */
export interface Owner extends FollowedObject {
  /** Such as `HelmRelease media/plex`. */
  readonly title: string;
  /** Whether an object that it no longer has is deleted. */
  readonly prunes: boolean;
}

/** Something that the cluster gets and the objects lack. */
export interface Gap {
  /** None if it is in the folder at which the reading starts. */
  readonly owner?: Owner;
  readonly where: string;
  /** What is missing and why, as a whole sentence. */
  readonly message: string;
  /** `all`: the owner's objects are missing, so do not compare them. `part`: those that are there may be inexact. */
  readonly extent: 'all' | 'part';
}
