import * as z from 'zod';
import { image, props as p, type JsonMap } from '../../../kit';
import { addressOrRange, application } from '../../application-props';
import { presetOr, sizing } from '../../presets';
import { masterCount } from '../../seaweedfs';

const topology = z.enum(['Simple', 'MultiZone', 'Client']);

const sized = {
  /** The size of each pod. */
  preset: presetOr('small'),
  ...sizing,
};

const pair = {
  /** The number of pods. */
  replicas: z.int().min(1).default(2),
  ...sized,
};

const claims = {
  /** The size of each pod's claim. */
  size: p.quantity.prefault('10Gi'),
  /** The storage class. By default the cluster's. */
  storageClass: p.dnsName.optional(),
};

const zone = p.group({
  /** The number of servers in the zone. */
  replicas: z.int().min(1).optional(),
  /** The size of each one's claim. */
  size: p.quantity.optional(),
  /** The storage class. */
  storageClass: p.dnsName.optional(),
  /** The data centre that they report. By default the zone's name. */
  dataCenter: p.labelValue.min(1).optional(),
});

export const seaweedFsProps = p.group({
  /** One group of volume servers, a group in each zone, or no servers but a client of a remote filer. */
  topology: topology.default('Simple'),
  /** How many copies of the data there are: on different servers, or with `MultiZone` in different zones. */
  replicationFactor: z.int().min(1).max(10).default(2),
  /** The host name of S3. By default `s3.` before the tenant's host. */
  host: p.dnsName.optional(),
  /** The servers: as a Flux HelmRelease like the chart's, or as plain objects. */
  servers: z.enum(['helm', 'native']).default('helm'),
  /** Values of the servers' chart, laid over those that the module works out. They count in both forms. */
  serverValues: p.fragment<JsonMap>('values of seaweedfs-system').default({}),
  /** The filers' PostgreSQL. As in the chart, its `preset` and `resources` have no effect. */
  database: p.group({ ...pair, ...claims }).prefault({}),
  /** The masters. */
  master: p
    .group({
      /** The number of pods. */
      replicas: masterCount.default(3),
      ...sized,
    })
    .prefault({}),
  /** The filers, which map names to data. */
  filer: p
    .group({
      ...pair,
      /** For a client, the remote filer. With servers, the host name at which to publish the filers for such clients. */
      grpcHost: p.dnsName.optional(),
      /** For a client, the remote filer's port. */
      grpcPort: p.port.default(443),
      /** The addresses and ranges that may reach the published filers. By default nobody. */
      allowFrom: z.array(addressOrRange).default([]),
    })
    .prefault({}),
  /** The volume servers, which hold the data. */
  volume: p
    .group({
      ...pair,
      ...claims,
      /** For `MultiZone`, by the nodes' `topology.kubernetes.io/zone`. What a zone does not state is as above. */
      zones: p.mapOf(zone, p.dnsLabel).default({}),
    })
    .prefault({}),
  /** The S3 gateways. */
  s3: p.group(pair).prefault({}),
  /** The provisioner that a client runs. */
  client: p
    .group({
      /** The driver's image: a whole reference, or the parts of the pin to replace. */
      image,
      ...p.workload,
    })
    .prefault({}),
  /** What runs now, so that a change which would lose volumes is refused. */
  deployed: p
    .group({
      /** The present topology. Leave it out for a new installation. */
      topology: topology.optional(),
      /** The zones that hold data. */
      zones: z.array(p.dnsLabel).default([]),
    })
    .prefault({}),
  ...application,
});

export interface SeaweedFsProps extends z.input<typeof seaweedFsProps> {}
export type SeaweedFsConfig = z.output<typeof seaweedFsProps>;
