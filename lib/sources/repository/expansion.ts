/** What an owner is given to work out its objects, and what it answers. */
import type { Problem } from '../../kube/errors';
import { append } from '../../kube/multimap';
import { typeOf, type KubeObject } from '../../kube/object';
import type { Version } from '../../kube/version';
import type { Violation } from '../../review/checks/rule';
import type { SourceObject } from '../../yaml/manifests';
import type { Helm } from './charts/helm';
import type { ChartStore } from './charts/store';
import type { Fault, FollowedObject, FollowOptions, Owner } from './model';
import type { Tree } from './tree';
import type { Unknowns } from './unknowns';
import type { Workshop } from './workshop';

export interface Expansion extends Pick<Owner, 'release' | 'variables'> {
  readonly objects: readonly FollowedObject[];
  /** What the objects lack. */
  readonly omitted?: readonly Problem[];
  /** Some of a chart's values are not known, so that any field of its objects may be otherwise. */
  readonly isInexact?: boolean;
  /** The source and the folder that were read. No owner below may read them again. */
  readonly folder?: string;
  readonly unsetVariables?: readonly Violation[];
  readonly unreadValues?: readonly Fault[];
}

/** A kind of object that has others applied. */
export interface OwnerKind {
  readonly prunes: (object: KubeObject) => boolean;
  /** Charts cost most and depend on most, so they wait until all else is settled. */
  readonly isChart?: boolean;
  readonly expand: (owner: SourceObject, context: Context) => Promise<Expansion>;
}

/** All that is the same for every owner. */
export interface Run {
  readonly options: FollowOptions;
  readonly version: Version;
  readonly repository: Tree;
  /** The folder of the repository at which the reading starts. */
  readonly start: string;
  readonly workshop: Workshop;
  readonly unknowns: Unknowns;
  readonly charts: ChartStore;
  readonly helm: Helm;
}

export interface Context extends Run {
  /** Looks at the objects found so far. If the answer changes as more are found, the owner is expanded again. */
  readonly ask: <Answer>(question: (found: Found) => Answer) => Answer;
}

/** The objects found so far, those of outer owners first. */
export class Found {
  private readonly byType = new Map<string, FollowedObject[]>();
  private readonly derived = new Map<unknown, unknown>();

  /** @param apis What the cluster serves, as far as has been seen. */
  constructor(
    readonly objects: readonly FollowedObject[],
    readonly apis: ReadonlySet<string> = new Set(),
  ) {
    for (const object of objects) append(this.byType, typeOf(object.json), object);
  }

  ofType(type: string): readonly FollowedObject[] {
    return this.byType.get(type) ?? [];
  }

  /** The answer has no owner, so that it is equal from one round to the next. */
  find(type: string, name: string | undefined, namespace: string | undefined): SourceObject | undefined {
    const found = this.ofType(type).find(
      ({ json: { metadata } }) => metadata.name === name && (metadata.namespace ?? namespace) === namespace,
    );
    return found && { json: found.json, locate: found.locate };
  }

  /** Works something out from all objects once. */
  derive<T>(work: (found: Found, run: Run) => T, run: Run): T {
    if (!this.derived.has(work)) this.derived.set(work, work(this, run));
    return this.derived.get(work) as T;
  }
}
