/** The kinds whose deletion destroys more than the object. Synthesis protects them from pruning, and `diff` warns. */
import { listAt, textAt } from './fields';
import { typeOf, type KubeObject } from './object';
import { CRD, NAMESPACE } from './well-known';

const DATABASE = 'its database, unless the volumes are retained';

const HELD = new Map([
  [NAMESPACE, 'everything in it'],
  [CRD, 'every object of its kind'],
  ['/PersistentVolumeClaim', 'its data, unless the volume is retained'],
  ['/PersistentVolume', 'its data, unless it is retained'],
  ['snapshot.storage.k8s.io/VolumeSnapshot', 'the snapshot, unless its class retains it'],
  ['snapshot.storage.k8s.io/VolumeSnapshotContent', 'the snapshot, unless it is retained'],
  ['objectstorage.k8s.io/BucketClaim', "the bucket's data, unless its class retains it"],
  ['objectbucket.io/ObjectBucketClaim', "the bucket's data, unless its class retains it"],
  ['apps.cozystack.io/Bucket', "the bucket's data"],
  ['cdi.kubevirt.io/DataVolume', 'its claim'],
  ['longhorn.io/Volume', 'its data'],
  ['ceph.rook.io/CephCluster', 'its daemons, and the access to all its data'],
  ['ceph.rook.io/CephBlockPool', 'the pool'],
  ['ceph.rook.io/CephFilesystem', 'the file system, unless it is preserved'],
  ['ceph.rook.io/CephObjectStore', 'its pools, unless they are preserved'],
  ['kafka.strimzi.io/KafkaTopic', "the topic's messages"],
  ['cluster.x-k8s.io/Cluster', 'that cluster and all its nodes'],
  ['cluster.x-k8s.io/MachineDeployment', 'its nodes'],
  ['postgresql.cnpg.io/Cluster', DATABASE],
  ['postgres-operator.crunchydata.com/PostgresCluster', DATABASE],
  ['acid.zalan.do/postgresql', DATABASE],
  ['elasticsearch.k8s.elastic.co/Elasticsearch', DATABASE],
]);

/** Their names, without their groups. */
export const DATA_KINDS: readonly string[] = [...new Set([...HELD.keys()].map((type) => type.replace(/.*\//, '')))];

/** What goes with an object, to complete "deleted, and with it ...". Nothing for most. */
export function dataHeldBy(object: KubeObject): string | undefined {
  return HELD.get(typeOf(object)) ?? (deletesItsClaims(object) ? 'its claims' : undefined);
}

function deletesItsClaims({ kind, spec }: KubeObject): boolean {
  return (
    kind === 'StatefulSet' &&
    textAt(spec, 'persistentVolumeClaimRetentionPolicy', 'whenDeleted') === 'Delete' &&
    listAt(spec, 'volumeClaimTemplates').length > 0
  );
}
