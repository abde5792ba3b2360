import type { PersistentVolumeClaimSpec } from '../kube/k8s';

/** A volume that one node mounts. */
export function claimSpec({ size, storageClass }: { size: string; storageClass?: string }): PersistentVolumeClaimSpec {
  return { accessModes: ['ReadWriteOnce'], storageClassName: storageClass, resources: { requests: { storage: size } } };
}
