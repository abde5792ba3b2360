import { ApiObject, Chart, type ChartProps } from 'cdk8s';
import type { Construct, IConstruct } from 'constructs';
import * as z from 'zod';
import { deepCopy, isMap } from '../kube/json';
import type { KubeObject } from '../kube/object';
import { Cluster } from './cluster';
import { GroundworkError, suggest } from '../kube/errors';
import { folderName } from './names';
import { reportProgress } from '../kube/progress';
import {
  addDeclaration,
  noDeclarations,
  type ControllerOwned,
  type Declaration,
  type Declarations,
  type Hook,
  type RuntimeObject,
} from './declarations';
import { capability } from './cluster-props';
import { parseProps } from './parse';
import { group } from './props';
import { release as releaseProp, type ReleaseDeliveryProps } from './release-props';

const BRAND = Symbol.for('cdk8s-groundwork.Release');

export interface ReleaseProps extends ChartProps, Pick<Declaration, 'provides' | 'requires' | 'conflicts' | 'serves'> {
  /**
   * The name of the release and its folder.
   * @default - the ids below the cluster, joined with dashes
   */
  readonly name?: string;
  /**
   * Makes it a step of the release around it, as a Helm hook is of its chart.
   * @default - it is no step
   */
  readonly hook?: Hook;
  /**
   * How it is delivered, as for a component.
   * @default - as the cluster's `delivery` says
   */
  readonly release?: ReleaseDeliveryProps;
}

const capabilities = z.array(capability).optional();

/** The checks read the namespace and the labels in the final objects. */
const releaseProps = group({
  name: z.string().optional(),
  provides: capabilities,
  requires: capabilities,
  conflicts: capabilities,
  serves: z.array(z.string()).optional(),
  hook: group({ phase: z.enum(['pre-upgrade', 'post-upgrade']), weight: z.number().optional() }).optional(),
  release: releaseProp,
  namespace: z.string().optional(),
  labels: z.unknown().optional(),
  disableResourceNameHashes: z.boolean().optional(),
} satisfies Record<keyof ReleaseProps, z.ZodType>);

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
  /** @internal */
  readonly _dependencies = new Set<Chart>();
  /** @internal */
  readonly _controllerOwned: ControllerOwned[] = [];

  constructor(scope: Construct, id: string, props: ReleaseProps = {}) {
    super(scope, id, props);
    Object.defineProperty(this, BRAND, { value: true });
    reportProgress('building', id);
    this.cluster = Cluster.of(this);
    // A subclass may hand on all its props, and those of its own are not ours to judge.
    const judged = new.target === Release ? props : isMap(props.release) && { release: props.release };
    const settings = (judged && parseProps(releaseProps, judged, this.node.path).release) || {};
    const { name, hook, provides, requires, conflicts, serves } = props;
    this._declared = { ...noDeclarations(), ownName: name, settings: deepCopy(settings), hook };
    this.declare({ provides, requires, conflicts, serves });
  }

  /** The name of the release and its folder. */
  get releaseName(): string {
    const name = this._declared.settings.name ?? this._declared.ownName;
    return name === undefined ? chartName(this) : folderName(name, this.node.path);
  }

  /** Applies this release only once the others are ready. */
  dependsOn(...releases: Chart[]): this {
    for (const release of releases) this._dependencies.add(release);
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

  /** Says what the release provides, requires and makes. Each call adds to the earlier ones. */
  declare({ controllerOwned = [], ...declaration }: Declaration): this {
    for (const capability of declaration.provides ?? []) this.cluster._add(capability, this);
    this._controllerOwned.push(...controllerOwned);
    addDeclaration(this._declared, declaration);
    return this;
  }

  /** Short for `declare({ creates: [object] })`. */
  protected createsAtRuntime(object: RuntimeObject): void {
    this.declare({ creates: [object] });
  }
}

/**
 * The release name of any chart: the ids below its cluster. The `release.name` of a release around it stands for the
 * ids down to that one, so that its parts keep their names when it moves.
 */
export function chartName(chart: Chart): string {
  const parts: string[] = [];
  for (const scope of chart.node.scopes.slice(1).reverse()) {
    if (Cluster.isCluster(scope)) break;
    const pinned = pinnedName(scope);
    parts.unshift(pinned ?? scope.node.id);
    if (pinned !== undefined) break;
  }
  return folderName(parts.join('-'), chart.node.path);
}

/** A release with a name of its own, such as a tenant, never had its ids for a name, so its setting stands for none. */
function pinnedName(scope: IConstruct): string | undefined {
  return Release.isRelease(scope) && scope._declared.ownName === undefined ? scope._declared.settings.name : undefined;
}
