import { ApiObject, Chart, type ChartProps } from 'cdk8s';
import type { Construct } from 'constructs';
import type { KubeObject } from '../kube/object';
import type { Capability } from './capability';
import { Cluster } from './cluster';
import { GroundworkError, suggest, type Problem } from './errors';
import { folderName } from './names';
import { reportProgress } from './progress';

const BRAND = Symbol.for('cdk8s-groundwork.Release');

export interface ReleaseProps extends ChartProps {
  /** The name of the release and its folder. By default the ids below the cluster, joined with dashes. */
  readonly name?: string;
  /** What the release gives the cluster. */
  readonly provides?: readonly Capability[];
  /** What must be ready before it is applied. */
  readonly requires?: readonly Capability[];
  /** What cannot be in the same cluster. */
  readonly conflicts?: readonly Capability[];
  /** The release is a step of an upgrade, which Helm would run as a post-upgrade hook. */
  readonly upgradeStep?: boolean;
}

/** Fields that a controller rewrites at run time, so that a GitOps tool must not take them for drift. */
export interface ControllerOwned {
  readonly object: ApiObject;
  /** JSON pointers, in which `*` stands for every item of a list: `/webhooks/*` and so on. */
  readonly paths: readonly string[];
}

/** An object that a release's own pods create, so that the output may refer to it. */
export interface RuntimeObject {
  readonly kind: string;
  readonly name: string;
  readonly namespace?: string;
}

/** What a release says about itself, for the order, the checks and the GitOps tools. */
export interface Declarations {
  readonly provides: Set<Capability>;
  readonly requires: Set<Capability>;
  /** What must be in the cluster, but need not come first. */
  readonly expects: Set<Capability>;
  readonly conflicts: Set<Capability>;
  readonly dependencies: Set<Chart>;
  readonly controllerOwned: ControllerOwned[];
  readonly runtimeObjects: RuntimeObject[];
  readonly warnings: Problem[];
  readonly upgradeStep: boolean;
}

/** Objects that are applied together: one folder of the output, and one node of the cluster's graph. */
export class Release extends Chart {
  /** `instanceof` cannot tell: every Chart passes it. */
  static isRelease(value: unknown): value is Release {
    return typeof value === 'object' && value !== null && BRAND in value;
  }

  /** The cluster that the release runs on. */
  readonly cluster: Cluster;
  /** @internal */
  readonly _declared: Declarations;
  private readonly givenName?: string;

  constructor(scope: Construct, id: string, props: ReleaseProps = {}) {
    super(scope, id, props);
    Object.defineProperty(this, BRAND, { value: true });
    reportProgress('building', id);
    this.cluster = Cluster.of(this);
    this.givenName = props.name;
    this._declared = {
      provides: new Set(),
      requires: new Set(props.requires),
      expects: new Set(),
      conflicts: new Set(props.conflicts),
      dependencies: new Set(),
      controllerOwned: [],
      runtimeObjects: [],
      warnings: [],
      upgradeStep: props.upgradeStep ?? false,
    };
    this.provides(...(props.provides ?? []));
  }

  /** The name of the release and its folder. */
  get releaseName(): string {
    return this.givenName === undefined ? chartName(this) : folderName(this.givenName, this.node.path);
  }

  /** Applies this release only once the others are ready. */
  dependsOn(...releases: Chart[]): this {
    for (const release of releases) this._declared.dependencies.add(release);
    return this;
  }

  /** One of the release's objects, to edit or patch. */
  object(kind: string, name: string, namespace?: string): ApiObject {
    const objects = this.node.findAll().filter((child): child is ApiObject => ApiObject.isApiObject(child));
    const ofKind = objects.filter((object) => object.kind === kind && object.chart === this);
    const [found, other] = ofKind.filter(
      (object) => object.name === name && (namespace === undefined || object.metadata.namespace === namespace),
    );
    if (found && !other) return found;
    const mend = other
      ? 'Give its namespace too.'
      : suggest(
          name,
          ofKind.map((object) => object.name),
        );
    throw new GroundworkError({
      where: this.node.path,
      message: `has ${other ? 'more than one' : 'no'} ${kind} named "${name}". ${mend}`,
    });
  }

  /** The objects that Helm would run when the release is removed. They are never written with the others. */
  deleteHooks(): KubeObject[] {
    return [];
  }

  /** Declares what the release gives the cluster. */
  protected provides(...capabilities: Capability[]): void {
    for (const capability of capabilities) {
      this.cluster._add(capability, this);
      this._declared.provides.add(capability);
    }
  }

  /** Declares what must be ready before the release is applied. */
  protected requires(...capabilities: Capability[]): void {
    for (const capability of capabilities) this._declared.requires.add(capability);
  }

  /** Declares what must be in the cluster, whether it is applied before the release or after. */
  protected expects(...capabilities: Capability[]): void {
    for (const capability of capabilities) this._declared.expects.add(capability);
  }

  /** Declares what no other release of the cluster may provide. */
  protected conflictsWith(...capabilities: Capability[]): void {
    for (const capability of capabilities) this._declared.conflicts.add(capability);
  }

  /** Declares fields that a controller rewrites, as JSON pointers in which `*` stands for every item of a list. */
  protected controllerOwns(object: ApiObject, ...paths: string[]): void {
    this._declared.controllerOwned.push({ object, paths });
  }

  /** Declares an object that the release's pods create. */
  protected createsAtRuntime(object: RuntimeObject): void {
    this._declared.runtimeObjects.push(object);
  }
}

/** The release name of any chart: the ids below its cluster. */
export function chartName(chart: Chart): string {
  const { scopes, path } = chart.node;
  const below = scopes.slice(
    Math.max(
      scopes.findLastIndex((scope) => Cluster.isCluster(scope)),
      0,
    ) + 1,
  );
  return folderName(below.map((scope) => scope.node.id).join('-'), path);
}
