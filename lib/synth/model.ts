/** What the steps of synthesis take and return: plain JSON, in which a construct is only its path. */
import type { ClusterFacts } from '../core/cluster-props';
import type { Declarations } from '../core/declarations';
import type { EncryptedFile } from '../kube/loaded-manifest';
import type { KubeObject } from '../kube/object';
import type { SecretEntry } from '../kube/secrets';

export interface PlainObject {
  readonly json: KubeObject;
  /** The path of the construct that made it, or for one that synthesis adds, of the first that needs it. */
  readonly source: string;
  /** What a message about it names as its place. */
  readonly place: string;
  /** For an object from a file, a better place: the line of one of its fields. Finding it takes a second parse. */
  readonly locate?: (path: readonly PropertyKey[]) => string;
  /** The SOPS file that is delivered in its place, byte for byte. No step may change `json`, which only tells of it. */
  readonly encrypted?: EncryptedFile;
  /** For a Secret, the entries that are known to be no secret. */
  readonly publicData?: readonly SecretEntry[];
  /** Synthesis added it, and no construct holds it. */
  readonly isAdded?: boolean;
  /** The sources of the objects of its release that it depends on. */
  readonly after?: readonly string[];
  /** The fields that a controller rewrites, as JSON pointers in which `*` stands for every item of a list. */
  readonly controllerOwned?: readonly string[];
}

export interface PlainRelease {
  /** The name of its folder. */
  readonly name: string;
  /** The id and the path of its construct. */
  readonly id: string;
  readonly path: string;
  /** A stock Chart declares nothing. */
  readonly declared: Declarations;
  /** The names of the releases that it was told to wait for. */
  readonly dependsOn: readonly string[];
  /** The name of the release that it is a step of. `declared.hook` says when it runs. */
  readonly stepOf?: string;
  readonly objects: readonly PlainObject[];
  /** What runs when the release is removed. Empty unless the walk was asked for them. */
  readonly deleteHooks: readonly KubeObject[];
}

export interface PlainCluster<Release extends PlainRelease = PlainRelease> {
  readonly name: string;
  readonly path: string;
  readonly facts: ClusterFacts;
  readonly releases: readonly Release[];
}

/** Whether a construct is another, or inside it. The app's path is empty. */
export function isWithin(path: string, scope: string): boolean {
  return scope === '' || (path.startsWith(scope) && (path.length === scope.length || path[scope.length] === '/'));
}

export function objectsIn(releases: readonly PlainRelease[]): KubeObject[] {
  return releases.flatMap(({ objects }) => objects.map(({ json }) => json));
}
