import { App } from 'cdk8s';
import { Construct, type IConstruct } from 'constructs';
import { parseEndpoint, type Endpoint } from '../kube/address';
import { TYPED_KINDS, type KindTypes } from '../kube/kind-types';
import type { Complete } from '../kube/manifest';
import { groupOf, type KubeObject } from '../kube/object';
import { isBuiltInGroup } from '../kube/scope';
import { ASSUMED_MINOR, Version } from '../kube/version';
import type { Capability } from '../kube/ecosystem/products';
import { clusterProps, type ClusterFacts, type ClusterProps } from './cluster-props';
import type { Transform } from './company-rules';
import type { Traits } from './distribution';
import { GroundworkError, show, suggest } from '../kube/errors';
import { AS_ROOT, standInForApp } from './keep-names';
import { folderName } from './names';
import { parseProps } from './parse';

const BRAND = Symbol.for('cdk8s-groundwork.Cluster');
const ASSUMED_VERSION = new Version(1, ASSUMED_MINOR);
const implicitClusters = new WeakMap<IConstruct, Cluster>();

/** The Kubernetes version, stated or assumed. */
export function kubeVersionOf({ version = '' }: ClusterFacts): Version {
  return Version.parse(version) ?? ASSUMED_VERSION;
}

/** One Kubernetes cluster: its facts, and the scope of the releases that run on it. */
export class Cluster extends Construct {
  static isCluster(value: unknown): value is Cluster {
    return typeof value === 'object' && value !== null && BRAND in value;
  }

  /** The cluster around a construct. Outside any, as in a unit test, it is one of which nothing is stated. */
  static of(construct: IConstruct): Cluster {
    if (Cluster.isCluster(construct)) return construct;
    if (construct.node.scope) return Cluster.of(construct.node.scope);
    const cluster = implicitClusters.get(construct) ?? new Cluster(new App(), 'cluster');
    implicitClusters.set(construct, cluster);
    return cluster;
  }

  /** The name of the cluster's folder. */
  readonly name: string;
  /** The props, validated and with their defaults. */
  readonly facts: ClusterFacts;
  /** The Kubernetes version, stated or assumed. */
  readonly version: Version;

  /** @internal What it was created in. With `keepNames`, `node.scope` does not tell. */
  readonly _scope: Construct;
  /** @internal */
  readonly _transforms: Transform[] = [];

  private readonly capabilities: Set<Capability>;
  /** Who was first told that the cluster lacks a capability. */
  private readonly denied = new Map<Capability, IConstruct>();

  constructor(scope: Construct, id: string, props: ClusterProps = {}) {
    const path = [scope.node.path, id].filter(Boolean).join('/');
    const facts = parseProps(clusterProps, props, path);
    super(...(facts.keepNames ? AS_ROOT : ([scope, id] as const)));
    Object.defineProperty(this, BRAND, { value: true });
    if (facts.keepNames) standInForApp(this, scope, id);
    this.name = folderName(id, path);
    this.facts = facts;
    this._scope = scope;
    this.version = kubeVersionOf(this.facts);
    this.capabilities = new Set(this.facts.provides);
    if (this.traits?.bringsNetwork) this.capabilities.add('cni');
    if (this.facts.delivery.tool === 'flux') this.capabilities.add('flux');
  }

  /** What follows from the distribution; nothing if none is stated. */
  get traits(): Traits | undefined {
    return this.facts.distribution;
  }

  /** The cluster's DNS domain. */
  get domain(): string {
    return this.facts.domain;
  }

  /** The host and port of `apiServer`. */
  get apiServer(): Endpoint | undefined {
    return parseEndpoint(this.facts.apiServer ?? '');
  }

  /** Edits every object of the cluster in place, after its other rules and before the checks. */
  transform(edit: Transform): this;
  /** The same for the objects of one built-in kind, with their type. */
  transform<Kind extends keyof KindTypes>(kind: Kind, edit: Transform<Complete<KindTypes[Kind]>>): this;
  transform(first: Transform | keyof KindTypes, second?: Transform<never>): this {
    const edit = typeof first === 'string' ? second : first;
    if (typeof edit !== 'function') {
      throw new GroundworkError({ where: this.node.path, message: `transform takes a function, not ${show(edit)}.` });
    }
    if (typeof first === 'string' && !TYPED_KINDS.includes(first)) {
      const message = `transform does not know the kind ${show(first)}. ${suggest(first, TYPED_KINDS)}`;
      throw new GroundworkError({ where: this.node.path, message });
    }
    const isWanted = (object: KubeObject): boolean =>
      typeof first !== 'string' || (object.kind === first && isBuiltInGroup(groupOf(object)));
    // The overloads tie the function's type to the kind, which is tested here.
    this._transforms.push((object, release) => (isWanted(object) ? (edit as Transform)(object, release) : undefined));
    return this;
  }

  /** Whether the cluster has something. The answer shapes `asker`, so adding that thing later is an error. */
  has(capability: Capability, asker: IConstruct): boolean {
    if (this.capabilities.has(capability)) return true;
    if (!this.denied.has(capability)) this.denied.set(capability, asker);
    return false;
  }

  /** @internal */
  _add(capability: Capability, provider: IConstruct): void {
    const asker = this.denied.get(capability);
    if (asker) {
      throw new GroundworkError({
        where: provider.node.path,
        message: `provides ${capability}, but ${asker.node.path} was already built for a cluster without it. Create ${provider.node.path} first.`,
      });
    }
    this.capabilities.add(capability);
  }
}
