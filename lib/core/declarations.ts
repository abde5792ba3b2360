/** What a release says about itself, for the order, the checks and the GitOps tools. All of it is plain JSON. */
import type { Capability } from '../kube/ecosystem/products';
import type { Labels } from '../kube/workload';
import type { Problem } from '../kube/errors';
import type { ReleaseSettings } from './release-props';

/** When a step runs. Applying cannot tell a first install from an upgrade, so a step runs for both. */
export interface Hook {
  /** Whether it must be done before its release is applied, or waits for that to be ready. */
  readonly phase: 'pre-upgrade' | 'post-upgrade';
  /** Among a release's steps of one phase, a lighter one is done first. By default 0. */
  readonly weight?: number;
}

/** An object that a release's own pods create, so that the output may refer to it. */
export interface RuntimeObject {
  readonly kind: string;
  readonly name: string;
  readonly namespace?: string;
}

/** What a release needs of a namespace that its objects do not show. It counts if synthesis adds that Namespace. */
export interface NamespaceUse {
  readonly name: string;
  /** Pods that an operator or a Helm chart starts there need more than the `baseline` Pod Security level allows. */
  readonly privileged?: boolean;
  /** Labels that it must have, such as one that exempts it from the release's own webhook. */
  readonly labels?: Labels;
}

export interface Declarations {
  readonly provides: Capability[];
  readonly requires: Capability[];
  /** What must be in the cluster, but need not come first. */
  readonly expects: Capability[];
  /** What must be ready first if a release of the cluster provides it, and may be absent. */
  readonly follows: Capability[];
  readonly conflicts: Capability[];
  /** A way out of a conflict with what provides a capability. `how` completes "Remove one, or ...". */
  readonly reconciliations: { readonly capability: Capability; readonly how: string }[];
  readonly serves: string[];
  readonly namespaces: NamespaceUse[];
  readonly runtimeObjects: RuntimeObject[];
  /** References that have been through the cluster's image policy, and must not pass through it again. */
  readonly resolvedImages: string[];
  readonly warnings: Problem[];
  readonly hook?: Hook;
  /** The name that its class gives it, in place of the ids below the cluster. */
  readonly ownName?: string;
  /** What the user has said of the release itself. */
  settings: ReleaseSettings;
  /** The name of the release that built it, and whose settings it takes, as a step does. */
  partOf?: string;
  /** Its objects do not show it, but its pods need volumes of the default StorageClass. */
  claimsVolumes?: boolean;
  /** Its one object has a GitOps tool install a chart, so under Argo CD it needs no Application around it. */
  installsChart?: boolean;
  /** It is a step without which its release is not whole, so what waits for that waits for it too. */
  completesRelease?: boolean;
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
    runtimeObjects: [],
    resolvedImages: [],
    warnings: [],
    settings: {},
  };
}
