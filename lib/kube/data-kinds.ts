/** The kinds whose deletion destroys more than the object. Synthesis protects them from pruning, and `diff` warns. */
import { typeOf, type KubeObject } from './object';
import { CRD, NAMESPACE } from './well-known';

const HELD = new Map([
  [NAMESPACE, 'everything in it'],
  [CRD, 'every object of its kind'],
  ['/PersistentVolumeClaim', 'its data, unless the volume is retained'],
  ['/PersistentVolume', 'its data, unless it is retained'],
  ['snapshot.storage.k8s.io/VolumeSnapshot', 'the snapshot, unless its class retains it'],
  ['snapshot.storage.k8s.io/VolumeSnapshotContent', 'the snapshot, unless it is retained'],
  ['objectstorage.k8s.io/BucketClaim', "the bucket's data, unless its class retains it"],
  ['cluster.x-k8s.io/Cluster', 'that cluster and all its nodes'],
  ['cluster.x-k8s.io/MachineDeployment', 'its nodes'],
  ['postgresql.cnpg.io/Cluster', 'its database, unless the volumes are retained'],
]);

/** Their names, without their groups. */
export const DATA_KINDS: readonly string[] = [...new Set([...HELD.keys()].map((type) => type.replace(/.*\//, '')))];

/** What goes with an object, to complete "deleted, and with it ...". Nothing for most. */
export function dataHeldBy(object: KubeObject): string | undefined {
  return HELD.get(typeOf(object));
}
