import { append } from '../../kube/multimap';
import { groupOf, type KubeObject } from '../../kube/object';
import { RBAC_GROUP } from '../../kube/rbac';
import { Aggregation, isAggregated } from './aggregation';
import { readBinding, type Binding, type Holder } from './bindings';
import { isDefault } from './default-roles';
import type { Identity } from './identity';
import { ruleCovers, statedRules, type AccessRequest, type Rule } from './rules';

/** A rule, and where it is written. */
export interface SourcedRule {
  readonly rule: Rule;
  /** The role that states it. For an aggregated role this is another ClusterRole. */
  readonly source: KubeObject;
  /** Its position among the source's rules. */
  readonly index: number;
}

/** Why a request is allowed. */
export interface Permit extends SourcedRule {
  readonly binding: Binding;
  /** Whom the binding names. */
  readonly holder: Holder;
}

const apiVersion = `${RBAC_GROUP}/v1`;

/** The only built-in RBAC that is the same in every cluster. */
const CLUSTER_ADMIN: KubeObject = {
  apiVersion,
  kind: 'ClusterRole',
  metadata: { name: 'cluster-admin' },
  rules: [
    { apiGroups: ['*'], resources: ['*'], verbs: ['*'] },
    { nonResourceURLs: ['*'], verbs: ['*'] },
  ],
};
const MASTERS: KubeObject = {
  apiVersion,
  kind: 'ClusterRoleBinding',
  metadata: { name: 'cluster-admin' },
  roleRef: { apiGroup: RBAC_GROUP, kind: 'ClusterRole', name: 'cluster-admin' },
  subjects: [{ apiGroup: RBAC_GROUP, kind: 'Group', name: 'system:masters' }],
};

/**
 * Answers as the API server's RBAC authorizer would once some objects are applied. Building it is linear in the
 * objects, and a question reads only the bindings of the one who asks.
 */
export class Authorizer {
  /** The bindings among the objects, without Kubernetes' own. */
  readonly bindings: readonly Binding[];

  private readonly allBindings: readonly Binding[];
  private readonly roles = new Map<string, KubeObject>([[keyOf(undefined, 'cluster-admin'), CLUSTER_ADMIN]]);
  private readonly effective = new Map<KubeObject, readonly SourcedRule[]>();
  private aggregation?: Aggregation;
  private byHolder?: Map<string, Binding[]>;

  /** As with `kubectl apply`, the last object of a name wins, and one without a namespace goes to `defaultNamespace`. */
  constructor(objects: Iterable<KubeObject>, defaultNamespace = 'default') {
    const bindings = new Map<string, Binding>();
    for (const object of objects) {
      const { kind, metadata } = object;
      if (groupOf(object) !== RBAC_GROUP) continue;
      const namespace = kind.startsWith('Cluster') ? undefined : metadata.namespace || defaultNamespace;
      const key = keyOf(namespace, metadata.name);
      if (kind === 'Role' || kind === 'ClusterRole') this.roles.set(key, object);
      if (kind === 'RoleBinding' || kind === 'ClusterRoleBinding') bindings.set(key, readBinding(object, namespace));
    }
    this.allBindings = [...bindings.values()];
    this.bindings = this.allBindings.filter(({ object }) => !isDefault(object));
  }

  /** The role that a binding refers to; nothing if it is neither among the objects nor `cluster-admin`. */
  roleOf({ namespace, roleRef: { kind, name } }: Binding): KubeObject | undefined {
    const role = this.roles.get(keyOf(kind === 'Role' ? namespace : undefined, name));
    return role?.kind === kind ? role : undefined;
  }

  /** The effective rules of a role: its own, or those that aggregation gathers. */
  rulesOf(role: KubeObject): readonly SourcedRule[] {
    let rules = this.effective.get(role);
    if (!rules) {
      const sources = isAggregated(role) ? this.aggregatedSources(role) : [role];
      rules = sources.flatMap((source) => statedRules(source).map((rule, index) => ({ rule, source, index })));
      this.effective.set(role, rules);
    }
    return rules;
  }

  /** The bindings that apply to someone in a namespace, cluster-wide ones first. */
  bindingsOf({ user, groups }: Identity, namespace?: string): { binding: Binding; holder: Holder }[] {
    const holders = groups.map((name): Holder => ({ kind: 'Group', name }));
    if (user !== undefined) holders.unshift({ kind: 'User', name: user });
    const byHolder = (this.byHolder ??= indexByHolder(this.allBindings));
    return (namespace ? [undefined, namespace] : [undefined]).flatMap((scope) =>
      holders.flatMap((holder) =>
        (byHolder.get(holderKey(scope, holder)) ?? []).map((binding) => ({ binding, holder })),
      ),
    );
  }

  /** The first binding and rule that allow a request; nothing if it is denied. */
  permit(identity: Identity, request: AccessRequest): Permit | undefined {
    for (const { binding, holder } of this.bindingsOf(identity, 'url' in request ? undefined : request.namespace)) {
      const role = this.roleOf(binding);
      const covering = role && this.rulesOf(role).find(({ rule }) => ruleCovers(rule, request));
      if (covering) return { ...covering, binding, holder };
    }
    return undefined;
  }

  /** The bindings that might allow what `permit` denies, since their role is not known. */
  unknownTo(identity: Identity, request: AccessRequest): Binding[] {
    const applying = this.bindingsOf(identity, 'url' in request ? undefined : request.namespace);
    return [...new Set(applying.map(({ binding }) => binding))].filter((binding) => !this.roleOf(binding));
  }

  private aggregatedSources(role: KubeObject): KubeObject[] {
    this.aggregation ??= new Aggregation([...this.roles.values()].filter(({ kind }) => kind === 'ClusterRole'));
    return this.aggregation.sourcesOf(role);
  }
}

function indexByHolder(bindings: readonly Binding[]): Map<string, Binding[]> {
  const index = new Map<string, Binding[]>();
  for (const binding of [readBinding(MASTERS, undefined), ...bindings]) {
    for (const holder of binding.holders) append(index, holderKey(binding.namespace, holder), binding);
  }
  return index;
}

/** No namespace has a slash in its name. */
function keyOf(namespace: string | undefined, name: string): string {
  return `${namespace ?? ''}/${name}`;
}

function holderKey(namespace: string | undefined, { kind, name }: Holder): string {
  return keyOf(namespace, `${kind}/${name}`);
}
