import * as z from 'zod';
import { image, props as p, release } from '../../kit';

const poolName = p.text(
  'a pool name of 3 to 48 letters, digits and inner dashes or underscores',
  /^[A-Za-z0-9][-\w]{1,46}[A-Za-z0-9]$/,
);
const lvmName = p.text('an LVM name of letters, digits and the signs . + _ -', /^[-\w.+]+$/);
const device = p.text('a device path such as "/dev/sdb"', /^\/dev(?:\/(?!\.\.?(?:\/|$))[^/\s]+)+$/);

const anyPool = {
  /** The pool's name in LINSTOR; by default its key. Entries for different nodes may share one. */
  name: poolName.optional(),
  /** Labels of the nodes that have the pool. By default, all nodes do. */
  nodeSelector: p.labels.default({}),
  /** LINSTOR properties of the pool. */
  properties: p.mapOf(z.string()).default({}),
};

const blockPool = {
  ...anyPool,
  /** Empty disks that the operator formats for the pool. Without any, the volume group or zpool must exist. */
  devices: z.array(device).default([]),
};

const storagePool = z.discriminatedUnion('type', [
  p.group({
    /** A volume group, with a logical volume for each claim. */
    type: z.literal('lvm'),
    ...blockPool,
    /** The volume group; by default the pool's name. */
    volumeGroup: lvmName.optional(),
  }),
  p.group({
    /** An LVM thin pool, which can take snapshots. */
    type: z.literal('lvmThin'),
    ...blockPool,
    /** The volume group; by default `linstor_` and the thin pool's name. */
    volumeGroup: lvmName.optional(),
    /** The thin pool; by default the pool's name. */
    thinPool: lvmName.optional(),
  }),
  p.group({
    /** A zpool, with a full or a sparse zvol for each claim. */
    type: z.enum(['zfs', 'zfsThin']),
    ...blockPool,
    /** The zpool or dataset; by default the pool's name. */
    zPool: p.text('a zpool or dataset such as "tank/linstor"', /^[A-Za-z][-\w.:/]*$/).optional(),
  }),
  p.group({
    /** A folder, with a full or a sparse file for each claim. */
    type: z.enum(['file', 'fileThin']),
    ...anyPool,
    /** The folder on the host; by default the pool's name under `/var/lib/linstor-pools`. */
    directory: p.absolutePath.optional(),
  }),
]);

const storageClass = p.group({
  /** The name of the LINSTOR pool that volumes are made in. */
  pool: poolName,
  /** How many nodes hold each volume. */
  replicas: z.int().min(1).max(32).default(1),
  /** Leaves DRBD out: the volume has one copy, and its pods run on that node. */
  local: z.boolean().default(false),
  /** Pods may run on nodes without a copy, and reach the volume over the network. By default, unless `local`. */
  remoteAccess: z.boolean().optional(),
  /** Claims that name no class get this one. */
  default: z.boolean().default(false),
  /** The file system of new volumes. Unset, the driver chooses. */
  fsType: z.enum(['ext4', 'xfs']).optional(),
  /** What becomes of a volume once its claim is deleted. */
  reclaimPolicy: z.enum(['Delete', 'Retain']).default('Delete'),
  /** When a volume is made. Waiting lets a copy go to the pod's node. */
  bindingMode: z.enum(['WaitForFirstConsumer', 'Immediate']).default('WaitForFirstConsumer'),
  /** More parameters for the CSI driver, which win over the generated ones. */
  parameters: p.mapOf(z.string()).default({}),
});

const autoDiskful = p.group({
  /** How long a node uses a volume remotely before it gets a copy. */
  minutes: p.count.default(30),
  /** Then removes a copy elsewhere, to keep their number. */
  allowCleanup: z.boolean().default(true),
});

export const linstorProps = p.group({
  /** The namespace of the Piraeus operator, in which LINSTOR runs. */
  namespace: p.dnsLabel.default('cozy-linstor'),
  /** The image of the controller and the satellites: a whole reference, or the parts of the pin to replace. */
  image,
  /** The pod of LINSTOR's controller. */
  controller: p.group(p.workload).prefault({}),
  /** The satellites' pods, one on each node. */
  satellites: p.group(p.workload).prefault({}),
  /** The CSI driver. */
  csi: p
    .group({
      /** A whole image reference, or the parts of the pinned image to replace. */
      image,
      /** The pod that provisions volumes. */
      controller: p.group(p.workload).prefault({}),
      /** The pods that mount them, one on each node. */
      node: p.group(p.workload).prefault({}),
    })
    .prefault({}),
  /** Where nodes keep volumes, by a key of your choice. */
  storagePools: p.mapOf(storagePool, p.dnsLabel).default({}),
  /** The StorageClasses that claims can name, by name. */
  storageClasses: p.mapOf(storageClass, p.dnsName).default({}),
  /** Moves data to the node that uses it. `false` turns that off. */
  autoDiskful: z.union([z.literal(false), autoDiskful]).prefault({}),
  /** The satellites build and load the DRBD module. By default, if the cluster's distribution lets pods do that. */
  loadModules: z.boolean().optional(),
  /** Keeps LVM's backups under `/var`. By default, if the distribution's root is read-only, or none is stated. */
  readOnlyRoot: z.boolean().optional(),
  /** Creates the self-signed Issuer `ca-bootstrapper`. Cozystack's release of the Piraeus operator has its own. */
  bootstrapIssuer: z.boolean().default(false),
  /** Closes the satellites' metrics port to the outside, with a Cilium policy. By default, if the cluster has `cilium`. */
  hostPolicy: z.boolean().optional(),
  /** Has VictoriaMetrics scrape the pods. By default, if the cluster has `victoria-metrics-operator`. */
  podScrape: z.boolean().optional(),
  /** Adds the default VolumeSnapshotClass. By default, if the cluster has `snapshot-controller`. */
  snapshotClass: z.boolean().optional(),
  /** The release's own settings. */
  release,
});

export interface LinstorProps extends z.input<typeof linstorProps> {}
export type LinstorConfig = z.output<typeof linstorProps>;
export type StoragePoolConfig = z.output<typeof storagePool>;
export type StorageClassConfig = z.output<typeof storageClass>;
