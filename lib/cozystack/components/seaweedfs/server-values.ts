/** The values of the servers' chart. The HelmRelease carries them, and the plain objects are read from them. */
import { deepCopy, nginxAnnotations, toYaml, type JsonMap } from '../../../kit';
import { mergeValues } from '../../../kit/values';
import { CHALLENGE_CLASS, PUBLIC_ISSUER } from '../../application-objects';
import { resourcesOf, type Sized } from '../../presets';
import { driverNameOf, SEAWEEDFS } from '../../seaweedfs';
import type { Tenancy } from '../../tenancy';
import type { SeaweedFsConfig } from './props';

export interface Settings {
  readonly name: string;
  readonly host: string;
  readonly tenancy: Tenancy;
  readonly config: SeaweedFsConfig;
}

export const DRIVER_RESOURCES = {
  requests: { cpu: '100m', memory: '128Mi' },
  limits: { cpu: '500m', memory: '512Mi' },
};

export function serverValues({ name, host, tenancy, config }: Settings): JsonMap {
  const { namespace, services, clusterValues } = tenancy;
  const { database, master, volume, filer, s3 } = config;
  const isZoned = config.topology === 'MultiZone';
  const further = config.replicationFactor - 1;
  const defaultReplicaPlacement = isZoned ? `${further}00` : `00${further}`;
  const pods = (part: Sized & { replicas: number }): JsonMap => ({
    replicas: part.replicas,
    resources: resourcesOf(part, clusterValues),
  });
  // Only a null removes the default of the servers' chart, which is the root tenant's class.
  const className = services.ingress ?? null;
  const annotations = {
    ...nginxAnnotations({ 'proxy-body-size': '0', 'backend-protocol': 'HTTPS' }),
    [CHALLENGE_CLASS]: className,
    ...PUBLIC_ISSUER,
  };

  const values = {
    global: { serviceAccountName: `${namespace}-${SEAWEEDFS}` },
    db: { ...pods(database), size: database.size, storageClass: database.storageClass },
    seaweedfs: {
      master: { ...pods(master), defaultReplicaPlacement },
      volume: { ...(isZoned && { enabled: false }), ...pods(volume), dataDirs: dataDirs(volume) },
      volumes: isZoned ? zoneGroups(volume) : undefined,
      filer: { ...pods(filer), defaultReplicaPlacement, s3: { domainName: host } },
      s3: {
        ...pods(s3),
        ingress: { className, host, annotations, tls: [{ hosts: [host], secretName: `${name}-s3-ingress-tls` }] },
      },
      cosi: { driverName: driverNameOf(namespace), bucketClassName: namespace, resources: DRIVER_RESOURCES },
    },
  };
  return deepCopy(mergeValues(values, config.serverValues));
}

function dataDirs({ size, storageClass }: { size: string; storageClass?: string }): JsonMap[] {
  return [{ name: 'data1', type: 'persistentVolumeClaim', size, storageClass, maxVolumes: 0 }];
}

function zoneGroups(volume: SeaweedFsConfig['volume']): JsonMap {
  const groups = Object.entries(volume.zones).map(([name, zone]): [string, JsonMap] => [
    name,
    {
      replicas: zone.replicas,
      dataDirs: dataDirs({ size: zone.size ?? volume.size, storageClass: zone.storageClass ?? volume.storageClass }),
      nodeSelector: toYaml({ 'topology.kubernetes.io/zone': name }),
      dataCenter: zone.dataCenter ?? name,
    },
  ]);
  return Object.fromEntries(groups);
}
