import type { Capability } from '../../kube/ecosystem/products';
import type { RuntimeObject } from '../../core/declarations';
import type { ClusterFacts } from '../../core/cluster-props';
import { append } from '../../kube/multimap';
import { describeObject, qualifiedKind, type KubeObject } from '../../kube/object';
import { isClusterScoped } from '../../kube/scope';
import { hidesIdentity } from '../../kube/sops';
import type { Version } from '../../kube/version';
import type { Rule, RuleContext } from './rule';
import type { RepositoryFacts } from './rules/repository/facts';
import { Validation } from './schema/validate';
import type { Schemas } from './schemas';

/** A rule of this package, which sees more than a user's. */
export type BuiltInRule = Rule<Inventory>;

/** Objects that are applied together, and the names that Helm may know them by. */
export interface NativeRelease {
  readonly where: string;
  readonly names: readonly string[];
  readonly objects: readonly KubeObject[];
  readonly provides: readonly Capability[];
  /** The namespaces that it declares it uses, beside its objects'. */
  readonly namespaces: readonly string[];
}

/** What is known of the cluster beside the objects. */
export interface Surroundings {
  readonly version: Version;
  readonly provides?: readonly Capability[];
  /** Objects that are there at run time. One without a namespace is in every namespace. */
  readonly elsewhere?: readonly RuntimeObject[];
  /** The objects are a part of a cluster, and whatever else they refer to is taken to be there. */
  readonly alone?: boolean;
  readonly releases?: readonly NativeRelease[];
  /** Schemas to check against, which are not among the objects. */
  readonly schemas?: Schemas;
  /** Set if the objects come from following a GitOps repository. */
  readonly repository?: RepositoryFacts;
  /** Known at synthesis only. */
  readonly facts?: ClusterFacts;
  /** References that have been through the cluster's image policy. */
  readonly resolvedImages?: ReadonlySet<string>;
  /** The construct or the file that an object came from. */
  readonly originOf?: (object: KubeObject) => string | undefined;
}

/** Objects by kind and name. */
export class ObjectIndex implements RuleContext {
  private readonly byKind = new Map<string, KubeObject[]>();
  private readonly byName = new Map<string, Map<string, KubeObject>>();

  constructor(readonly objects: readonly KubeObject[]) {
    for (const object of objects) append(this.byKind, qualifiedKind(object), object);
  }

  ofKind(kind: string): readonly KubeObject[] {
    return this.byKind.get(kind) ?? [];
  }

  find(kind: string, name: string, namespace?: string): KubeObject | undefined {
    const names = this.byName.get(kind) ?? this.indexNames(kind);
    // Helm prints objects without the namespace that it will install them in.
    return names.get(`${namespace || '*'}/${name}`) ?? names.get(`/${name}`);
  }

  private indexNames(kind: string): Map<string, KubeObject> {
    const names = new Map<string, KubeObject>();
    for (const object of this.ofKind(kind)) {
      const { name, namespace } = object.metadata;
      names.set(`${namespace ?? ''}/${name}`, object).set(`*/${name}`, object);
    }
    this.byName.set(kind, names);
    return names;
  }
}

/** The objects under check. Its own look-ups give the well-typed ones, and `all` has the others too. */
export class Inventory extends ObjectIndex {
  readonly all: ObjectIndex;
  readonly validation: Validation;
  /** Those of which even the kind or the name is encrypted. They are in no index. */
  readonly unreadable: readonly KubeObject[];

  constructor(
    given: readonly KubeObject[],
    readonly surroundings: Surroundings,
  ) {
    const unreadable = given.filter(hidesIdentity);
    const objects = unreadable.length > 0 ? given.filter((object) => !hidesIdentity(object)) : given;
    const validation = new Validation(objects, surroundings.version, surroundings.schemas);
    super(validation.wellTyped);
    this.validation = validation;
    this.unreadable = unreadable;
    this.all = validation.wellTyped.length === objects.length ? this : new ObjectIndex(objects);
  }

  /** Whether an object's kind lives outside namespaces, as far as Kubernetes and the CRDs here tell. */
  isClusterScoped(object: KubeObject): boolean {
    return isClusterScoped(object) || this.validation.definitionOf(object)?.clusterScoped === true;
  }

  /** Names an object other than the one that a finding is about, and where it came from. */
  describe(object: KubeObject): string {
    const origin = this.surroundings.originOf?.(object);
    return origin ? `${describeObject(object)} (${origin})` : describeObject(object);
  }
}
