import * as z from 'zod';
import { image, props as p } from '../../../kit';
import { application } from '../../application-props';
import { claim, filer, master, placement, s3, variables, volume, volumeGroup } from './server-props';

const cosi = p.group({
  /** Runs the provisioner, which makes a bucket for each BucketClaim. */
  enabled: z.boolean().default(true),
  /** Unique in the cluster. By default `<namespace>.seaweedfs.objectstorage.k8s.io`. */
  driverName: p.dnsName.optional(),
  /** Names the BucketClass and the BucketAccessClass. By default the namespace; empty for none. */
  bucketClassName: z.union([p.dnsName, z.literal('')]).optional(),
  /** The address that buckets' users are given. By default that of the Ingress, or else of the Service. */
  endpoint: z.string().min(1).optional(),
  /** The region that they are given. */
  region: z.string().min(1).optional(),
  /** Labels of the pod. The default one lets it reach the API server from a tenant; `null` removes it. */
  podLabels: p.mapOf(p.labelValue.nullable(), p.labelKey).default({}),
  /** The driver's image: a whole reference, or the parts of the pin to replace. */
  image,
  ...placement,
  /** The container that speaks to Kubernetes for the driver. */
  sidecar: p
    .group({
      /** A whole image reference, or the parts of the pinned image to replace. */
      image,
      /** Requests and limits. */
      resources: p.resources.optional(),
    })
    .prefault({}),
});

const certificates = p.group({
  /** The common name of each. */
  commonName: z.string().min(1).max(64).default('SeaweedFS CA'),
  /** Addresses that each is valid for. */
  ipAddresses: z.array(p.ipAddress).default([]),
  /** The kind of key. */
  keyAlgorithm: z.enum(['RSA', 'ECDSA', 'Ed25519']).default('RSA'),
  /** Its size in bits. */
  keySize: z.int().min(1).default(2048),
  /** How long each lasts. */
  duration: p.duration.default('2160h'),
  /** How long before its end each is renewed. */
  renewBefore: p.duration.default('360h'),
});

export const seaweedFsSystemProps = p.group({
  /** The masters, which know where each volume is. */
  master: master.prefault({}),
  /** The volume servers, which hold the data. */
  volume: volume.prefault({}),
  /** Further groups of volume servers, by name. What a group does not state is as in `volume`. */
  volumeGroups: p
    .mapOf(
      volumeGroup,
      p.text(
        'a name of at most 35 lower-case letters, digits and inner dashes',
        /^[a-z0-9](?:[a-z0-9-]{0,33}[a-z0-9])?$/,
      ),
    )
    .default({}),
  /** The filers, which map names to data. */
  filer: filer.prefault({}),
  /** The filers' PostgreSQL. Without it the data cannot be found. */
  database: p
    .group({
      /** The number of instances. */
      replicas: z.int().min(1).default(2),
      ...claim,
      /** The size of each claim. */
      size: claim.size.prefault('10Gi'),
    })
    .prefault({}),
  /** The S3 gateway. */
  s3: s3.prefault({}),
  /** The provisioner of buckets. */
  cosi: cosi.prefault({}),
  /** The servers' image: a whole reference, or the parts of the pin to replace. */
  image,
  /** When nodes pull the images. */
  imagePullPolicy: p.pullPolicy.default('IfNotPresent'),
  /** The names of Secrets to pull with. */
  imagePullSecrets: z.array(p.dnsName).default([]),
  /** How much the servers log, from 0 to 4. */
  logLevel: p.count.default(1),
  /** Variables of every server, over the default ones. `null` removes one. */
  env: variables,
  /** Names the accounts and the cluster-wide roles, so it is unique in the cluster. By default `<namespace>-seaweedfs`. */
  serviceAccountName: p.dnsName.optional(),
  /** Lets that account change pods in every namespace, as the chart does. Nothing uses the right. */
  clusterRole: z.boolean().default(true),
  /** ServiceMonitors and a Grafana dashboard. */
  monitoring: p
    .group({
      /** Makes them. */
      enabled: z.boolean().default(true),
      /** Labels of the ServiceMonitors. */
      labels: p.labels.default({}),
    })
    .prefault({}),
  /** The certificates with which the servers know each other. */
  certificates: certificates.prefault({}),
  /** The Job that makes the ConfigMap `seaweedfs-security-config`. */
  signingKeyJob: p
    .group({
      /** Off, you supply the ConfigMap. */
      enabled: z.boolean().default(true),
      /** An image with bash and kubectl: a whole reference, or the parts of the pin to replace. */
      image,
    })
    .prefault({}),
  /** What runs now. The chart looks it up. */
  deployed: p
    .group({
      /** The `version` of the ConfigMap `seaweedfs-deployed-version`. Leave it out for a new installation. */
      version: p.count.optional(),
      /** The present size of the volume servers' claims, by `<data dir>-<StatefulSet>`. */
      claimSizes: p.quantities.default({}),
    })
    .prefault({}),
  ...application,
});

export interface SeaweedFsSystemProps extends z.input<typeof seaweedFsSystemProps> {}
export type SeaweedFsSystemConfig = z.output<typeof seaweedFsSystemProps>;
