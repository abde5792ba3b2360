import type { Construct } from 'constructs';
import { Manifest, suggest, unlessEmpty, when, type SettingProblem } from '../../kit';
import type { StorageClass } from '../../kube/k8s';
import { properties, satelliteConfiguration, type SatelliteConfiguration, type StoragePool } from './piraeus';
import type { LinstorConfig, StorageClassConfig, StoragePoolConfig } from './props';

const DRIVER = 'linstor.csi.linbit.com';

export function storagePool(scope: Construct, key: string, pool: StoragePoolConfig): Manifest<SatelliteConfiguration> {
  const hostDevices = unlessEmpty(devicesOf(pool));
  return satelliteConfiguration(scope, `storage-pool-${key}`, {
    nodeSelector: unlessEmpty(pool.nodeSelector),
    storagePools: [
      {
        name: pool.name ?? key,
        ...backend(pool),
        source: hostDevices && { hostDevices },
        properties: unlessEmpty(properties(pool.properties)),
      },
    ],
  });
}

function backend(pool: StoragePoolConfig): Omit<StoragePool, 'name'> {
  switch (pool.type) {
    case 'lvm':
      return { lvmPool: { volumeGroup: pool.volumeGroup } };
    case 'lvmThin':
      return { lvmThinPool: { volumeGroup: pool.volumeGroup, thinPool: pool.thinPool } };
    case 'zfs':
    case 'zfsThin':
      return { [`${pool.type}Pool`]: { zPool: pool.zPool } };
    case 'file':
    case 'fileThin':
      return { [`${pool.type}Pool`]: { directory: pool.directory } };
  }
}

function devicesOf(pool: StoragePoolConfig): string[] {
  return 'devices' in pool ? pool.devices : [];
}

export function storageClass(scope: Construct, name: string, config: StorageClassConfig): Manifest<StorageClass> {
  const annotations = config.default ? { 'storageclass.kubernetes.io/is-default-class': 'true' } : undefined;
  return new Manifest<StorageClass>(scope, {
    apiVersion: 'storage.k8s.io/v1',
    kind: 'StorageClass',
    metadata: { name, annotations },
    provisioner: DRIVER,
    allowVolumeExpansion: true,
    reclaimPolicy: config.reclaimPolicy,
    volumeBindingMode: config.bindingMode,
    parameters: {
      [`${DRIVER}/storagePool`]: config.pool,
      [`${DRIVER}/placementCount`]: String(config.replicas),
      [`${DRIVER}/layerList`]: config.local ? 'storage' : 'drbd storage',
      [`${DRIVER}/allowRemoteVolumeAccess`]: String(config.remoteAccess ?? !config.local),
      ...(config.fsType && { 'csi.storage.k8s.io/fstype': config.fsType }),
      ...config.parameters,
    },
  });
}

export function snapshotClass(scope: Construct): void {
  new Manifest(scope, {
    apiVersion: 'snapshot.storage.k8s.io/v1',
    kind: 'VolumeSnapshotClass',
    metadata: { name: 'linstor-snapshots', annotations: { 'snapshot.storage.kubernetes.io/is-default-class': 'true' } },
    driver: DRIVER,
    deletionPolicy: 'Delete',
  });
}

/** Pools that LINSTOR cannot name, and pools that claim one name or one disk on the same node. */
export function poolProblems({ storagePools }: LinstorConfig): SettingProblem[] {
  const pools = Object.entries(storagePools).map(([key, pool]) => ({ key, pool, name: pool.name ?? key }));
  return pools.flatMap(({ key, pool, name }, index) => {
    const setting = `storagePools.${key}`;
    const neighbours = pools.slice(0, index).filter((other) => mayShareNode(pool, other.pool));
    const namesake = neighbours.find((other) => other.name === name);
    const takenDevices = devicesOf(pool).flatMap((path, position, own) => {
      const owner =
        own.indexOf(path) < position ? key : neighbours.find((other) => devicesOf(other.pool).includes(path))?.key;
      const message = `${path} is already in storagePools.${owner}, on nodes that both may select. Give each disk to one pool.`;
      return when(owner, { setting: `${setting}.devices`, message });
    });
    return [
      ...when(name.length < 3 || name.length > 48, {
        setting,
        message: `"${name}" cannot name a pool in LINSTOR. Use 3 to 48 characters, or give the pool a name.`,
      }),
      ...when(namesake, {
        setting,
        message: `is named "${name}", as storagePools.${namesake?.key} is. Rename it, or select the two by different values of one label.`,
      }),
      ...takenDevices,
    ];
  });
}

function mayShareNode(a: StoragePoolConfig, b: StoragePoolConfig): boolean {
  const other = new Map(Object.entries(b.nodeSelector));
  return Object.entries(a.nodeSelector).every(([label, value]) => (other.get(label) ?? value) === value);
}

export function classProblems({ storagePools, storageClasses }: LinstorConfig): SettingProblem[] {
  const pools = Object.entries(storagePools).map(([key, pool]) => pool.name ?? key);
  const classes = Object.entries(storageClasses);
  const firstDefault = classes.find(([, config]) => config.default)?.[0];
  return classes.flatMap(([name, config]) => {
    const problem = (prop: string, message: string): SettingProblem => ({
      setting: `storageClasses.${name}.${prop}`,
      message,
    });
    const needsDrbd = 'needs DRBD, which local leaves out. Remove one of them.';
    return [
      // With no pool in the props, the pools are made by other means, and their names are unknown.
      ...when(
        pools.length > 0 && !pools.includes(config.pool),
        problem('pool', `"${config.pool}" is not in storagePools. ${suggest(config.pool, pools)}`),
      ),
      ...when(config.local && config.replicas > 1, problem('replicas', `${config.replicas} ${needsDrbd}`)),
      ...when(config.local && config.remoteAccess, problem('remoteAccess', `true ${needsDrbd}`)),
      ...when(
        config.default && name !== firstDefault,
        problem('default', `"${firstDefault}" is the default class already. Keep one.`),
      ),
    ];
  });
}
