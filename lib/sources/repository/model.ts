/** What following a GitOps repository gives. */
import type { KubeObject } from '../../kube/object';
import type { Violation } from '../../review/checks/rule';
import type { RepositoryFacts } from '../../review/checks/rules/repository/facts';
import type { SourceObject } from '../../yaml/manifests';
import type { ChartRelease } from './charts/release';

export interface FollowOptions {
  /** The repository's root. */
  readonly root: string;
  /** What messages call a file on disk. */
  readonly nameOf: (file: string) => string;
  /** The addresses of its Git remotes. */
  readonly remotes?: readonly string[];
  /** In place of the user's cache folder. */
  readonly cache?: string;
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
  /** The line to edit, if a finding about an owner comes from a file that it reads. */
  readonly causeOf: (finding: Violation) => string | undefined;
  /** Whether its owner holds it back until its time, and does not apply it with the rest. */
  readonly isRunAsHook: (object: KubeObject) => boolean;
  /** The expressions in a text, such as `${DOMAIN}`, that stand for such values. */
  readonly unknownIn: (text: string) => string[];
  /** How the objects name the repository itself. */
  readonly home?: Home;
}

/** `locate` gives a file of the repository: for an object of a chart, the release's values. */
export interface FollowedObject extends SourceObject {
  /** None for the objects of the folder at which the reading starts. */
  readonly owner?: Owner;
  /** The chart's file that it came from, such as `shop/templates/service.yaml`. */
  readonly template?: string;
  /** As it was before Flux replaced its variables, if it has any. */
  readonly written?: KubeObject;
}

/** A Kustomization, HelmRelease, Application or the like: an object that has others applied. */
export interface Owner extends FollowedObject {
  /** Such as `HelmRelease media/plex`. */
  readonly title: string;
  /** Whether an object that it no longer has is deleted. */
  readonly prunes: boolean;
  /** The chart, if it installs one and nothing else. */
  readonly release?: ChartRelease;
  /** What its `postBuild` sets. One that only the cluster knows has no value. */
  readonly variables?: ReadonlyMap<string, string | undefined>;
}

/** A violation of an owner, whose cause may be in another file than its own. */
export interface Fault extends Violation {
  readonly where?: string;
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

export interface SourceName {
  readonly kind: string;
  readonly name: string;
  readonly namespace: string;
}

export interface GitAddress {
  readonly url: string;
  readonly revision: string;
}

export interface Home extends Partial<GitAddress> {
  /** Flux's source. It is often made when Flux is set up, and is then in no file. */
  readonly source?: SourceName;
  /** An OCI artifact or a bucket may hold just one folder of the repository. */
  readonly folder: string;
}
