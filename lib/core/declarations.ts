/** What a release says about itself, for the order, the checks and the GitOps tools. */
import type { ApiObject } from 'cdk8s';
import type { Capability } from '../kube/ecosystem/products';
import type { Problem } from '../kube/errors';
import type { Labels } from '../kube/workload';
import type { ReleaseSettings } from './release-props';
import type { Warning } from './warning-rules';

/** When a step runs, on a first install as on an upgrade. */
export interface Hook {
  /** Whether it must be done before its release is applied, or waits for that to be ready. */
  readonly phase: 'pre-upgrade' | 'post-upgrade';
  /**
   * Among a release's steps of one phase, a lighter one is done first.
   * @default 0
   */
  readonly weight?: number;
}

/** An object that a release's own pods create, so that the output may refer to it. */
export interface RuntimeObject {
  /** Its kind, such as `Secret`. */
  readonly kind: string;
  /** Its name. */
  readonly name: string;
  /** Its namespace, if its kind has one. */
  readonly namespace?: string;
}

/** What a release needs of a namespace that its objects do not show. It counts if synthesis adds that Namespace. */
export interface NamespaceUse {
  /** The namespace. */
  readonly name: string;
  /** Pods that an operator or a Helm chart starts there need more than the `baseline` Pod Security level allows. */
  readonly privileged?: boolean;
  /** Labels that it must have, such as one that exempts it from the release's own webhook. */
  readonly labels?: Labels;
}

/** Fields that a controller rewrites at run time, which a GitOps tool must not take for drift. */
export interface ControllerOwned {
  /** The object that has them. */
  readonly object: ApiObject;
  /** JSON pointers, in which `*` stands for every item of a list. */
  readonly paths: readonly string[];
}

/** A way out of a conflict that removes neither release. */
export interface Reconciliation {
  /** What the other release provides. */
  readonly capability: Capability;
  /** Completes "Remove one, or ...". */
  readonly how: string;
}

/** What `Release.declare` takes: all that the order and the checks cannot see in a release's objects. */
export interface Declaration {
  /**
   * What the release gives the cluster.
   * @default []
   */
  readonly provides?: readonly Capability[];
  /**
   * What must be ready before it is applied.
   * @default []
   */
  readonly requires?: readonly Capability[];
  /** What must be in the cluster, but need not come first. */
  readonly expects?: readonly Capability[];
  /** What must be ready first if a release of the cluster provides it, and may be absent. */
  readonly follows?: readonly Capability[];
  /**
   * What cannot be in the same cluster.
   * @default []
   */
  readonly conflicts?: readonly Capability[];
  /** What the error about such a conflict offers. */
  readonly reconciliations?: readonly Reconciliation[];
  /**
   * The API groups that its pods register at run time. Those of its CRDs and APIServices need no mention.
   * @default []
   */
  readonly serves?: readonly string[];
  /** What it needs of its namespaces. */
  readonly namespaces?: readonly NamespaceUse[];
  /** The objects that its pods create. */
  readonly creates?: readonly RuntimeObject[];
  /** The fields of its objects that a controller rewrites. */
  readonly controllerOwned?: readonly ControllerOwned[];
  /** References that have been through the cluster's image settings, and must not pass through them again. */
  readonly resolvedImages?: readonly string[];
  /** Settings that work, but are likely mistakes. */
  readonly warnings?: readonly Warning[];
  /** Advice that `synth` prints as a warning. It tells of no mistake, so it is no finding and `--strict` passes. */
  readonly notices?: readonly Problem[];
  /** The namespace of the namespaced objects in its scope that state none. A chart there may state another. */
  readonly defaultNamespace?: string;
  /** A chart or an operator makes pods for it, and they need volumes of the default StorageClass. */
  readonly claimsVolumes?: boolean;
  /** The name of the release that built it, and whose settings it takes, as a step does. */
  readonly partOf?: string;
  /** Its one object has a GitOps tool install a chart, so under Argo CD it needs no Application around it. */
  readonly installsChart?: boolean;
  /** It is a step without which its release is not whole, so what waits for that waits for it too. */
  readonly completesRelease?: boolean;
  /** It is a step made of a chart's hooks. As in Helm, only its Jobs are waited for, and it waits for no pod. */
  readonly holdsHooks?: boolean;
}

const LISTS = [
  'provides',
  'requires',
  'expects',
  'follows',
  'conflicts',
  'reconciliations',
  'serves',
  'namespaces',
  'creates',
  'resolvedImages',
  'warnings',
  'notices',
] as const;

type List = (typeof LISTS)[number];
type Lists = { readonly [Key in List]: NonNullable<Declaration[Key]>[number][] };

/** All that a release has declared, and what its props say of it. */
export interface Declarations extends Lists, Omit<Declaration, List | 'controllerOwned'> {
  readonly hook?: Hook;
  /** The name that its class gives it, in place of the ids below the cluster. */
  readonly ownName?: string;
  /** What the user has said of the release itself. */
  settings: ReleaseSettings;
}

export function noDeclarations(): Declarations {
  return {
    provides: [],
    requires: [],
    expects: [],
    follows: [],
    conflicts: [],
    reconciliations: [],
    serves: [],
    namespaces: [],
    creates: [],
    resolvedImages: [],
    warnings: [],
    notices: [],
    settings: {},
  };
}

/** Lists grow, and anything else is replaced. */
export function addDeclaration(declared: Declarations, more: Omit<Declaration, 'controllerOwned'>): void {
  for (const [key, value] of Object.entries(more)) {
    const list = LISTS.find((name) => name === key);
    if (list) (declared[list] as unknown[]).push(...(more[list] ?? []));
    else if (value !== undefined) Object.assign(declared, { [key]: value });
  }
}
