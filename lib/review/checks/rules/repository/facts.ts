import type { KubeObject } from '../../../../kube/object';
import type { Violation } from '../../rule';

/** What following a GitOps repository has shown, beyond its objects. */
export interface RepositoryFacts {
  /** What kustomize or Helm refuses, or a path that is not there. The object is the one that asks for it. */
  readonly failures: readonly Violation[];
  /** Each use of a variable that nothing sets. */
  readonly unsetVariables: readonly Violation[];
  /** Each use of a variable in an object whose Kustomization replaces none, though others set it. */
  readonly unreplacedVariables: readonly Unreplaced[];
  /** Values that their chart neither declares nor reads. */
  readonly unreadValues: readonly Violation[];
  /** The source that stands for the repository itself. It is often made by hand, and is then in no file. */
  readonly ownSource?: { readonly kind: string; readonly name: string; readonly namespace: string };
  /** Objects that a second owner applies too. */
  readonly contested: readonly Contest[];
  /** Whether some manifests could not be followed, so that any object may be among them. */
  readonly lacksManifests: boolean;
  /** Whether some chart could not be rendered. */
  readonly lacksCharts: boolean;
}

export interface Unreplaced extends Pick<Violation, 'object' | 'path'> {
  readonly expression: string;
  readonly owner: string;
}

export interface Contest {
  /** As the first owner has it. */
  readonly object: KubeObject;
  readonly rival: KubeObject;
  /** The two owners, and the rival's file and line. */
  readonly owners: readonly [string, string];
  readonly where: string;
}
