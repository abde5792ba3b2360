import * as z from 'zod';
import { image, props as p } from '../../../kit';
import type { EnvVarSource, IngressTLS, TopologySpreadConstraint } from '../../../kube/k8s';
import { masterCount } from '../../seaweedfs';

export const variables = p
  .mapOf(
    z.union([z.string(), p.fragment<EnvVarSource>('EnvVarSource')]).nullable(),
    p.text('the name of a variable', /^[A-Za-z_.-][\w.-]*$/),
  )
  .default({});

/** SeaweedFS keeps it in one byte. */
const replication = p
  .text(
    'three digits up to "255": further copies in other data centres, racks and servers',
    (text) => /^\d{3}$/.test(text) && text <= '255',
  )
  .default('001');

/** It stands unquoted in a shell command, as in the chart. */
const word = p.text('letters, digits, dots, dashes and underscores', /^[\w.-]*$/);

export const placement = {
  ...p.workload,
  /** Replaces the default affinity. `{}` removes it. */
  affinity: p.affinity.optional(),
  /** The pods' priority class. */
  priorityClassName: z.union([p.dnsName, z.literal('')]).optional(),
};

const server = {
  ...placement,
  /** How the pods spread. */
  topologySpreadConstraints: z.array(p.fragment<TopologySpreadConstraint>('TopologySpreadConstraint')).optional(),
};

const ownImage = {
  /** For these servers alone: a whole reference, or the parts of the common image to replace. */
  image,
};

export const claim = {
  /** The size of each claim. */
  size: p.quantity,
  /** The storage class. By default the cluster's. */
  storageClass: p.dnsName.optional(),
};

export const master = p.group({
  /** The number of masters. By default each needs a node of its own. */
  replicas: masterCount.default(3),
  /** The size in MB at which a volume, one of SeaweedFS's data files, takes no more writes. */
  volumeSizeLimitMB: z.int().min(1).default(30000),
  /** Where copies go when a client does not say. */
  defaultReplication: replication,
  /** Keeps each master's state on a claim. By default it goes with the pod. */
  storage: p.group(claim).optional(),
  /** Variables over the default ones. `null` removes one. */
  env: variables,
  ...ownImage,
  ...server,
});

const dataDirs = z
  .array(
    p.group({
      /** Names the claim, and the folder at which it is mounted. */
      name: p.dnsLabel,
      ...claim,
      /** The most volumes in it. With 0, SeaweedFS works it out from the free space. */
      maxVolumes: p.count.default(0),
    }),
  )
  .min(1)
  .refine((dirs) => new Set(dirs.map(({ name }) => name)).size === dirs.length, {
    params: { expected: 'a list with distinct names' },
  });

const freeSpace = z.number().min(0).max(100);

const location = {
  /** The data centre that the servers report. */
  dataCenter: word.optional(),
  /** The rack that the servers report. */
  rack: word.optional(),
};

export const volume = p.group({
  /** Runs this group. Off, its settings only pass to `volumeGroups`. */
  enabled: z.boolean().default(true),
  /** The number of servers. By default each needs a node of its own. */
  replicas: p.count.default(2),
  /** The claims of each server. */
  dataDirs: dataDirs.prefault([{ name: 'data1', size: '10Gi' }]),
  /** The share of free space below which a server takes no writes. */
  minFreeSpacePercent: freeSpace.default(5),
  ...location,
  ...ownImage,
  ...server,
});

export const volumeGroup = p.group({
  /** Runs this group. */
  enabled: z.boolean().default(true),
  /** The number of servers. */
  replicas: p.count.optional(),
  /** The claims of each server. */
  dataDirs: dataDirs.optional(),
  /** The share of free space below which a server takes no writes. */
  minFreeSpacePercent: freeSpace.optional(),
  ...location,
  ...server,
});

export const filer = p.group({
  /** The number of filers. By default each needs a node of its own. */
  replicas: p.count.default(2),
  /** Where copies of the files go. */
  defaultReplication: replication,
  /** Variables over the default ones. `null` removes one. */
  env: variables,
  /** The same for the variables that come last, which by default lead to the database. */
  secretEnv: variables,
  ...ownImage,
  ...server,
});

const ingress = p.group({
  /** Publishes the gateway. */
  enabled: z.boolean().default(true),
  /** By default `s3.` before the tenant's host. */
  host: p.dnsName.optional(),
  /** By default the tenant's. */
  className: p.dnsName.optional(),
  /** Annotations over the default ones. `null` removes one. */
  annotations: p.mapOf(z.string().nullable(), p.labelKey).default({}),
  /** By default one certificate for the host. */
  tls: z.array(p.fragment<IngressTLS>('IngressTLS')).optional(),
});

export const s3 = p.group({
  /** The number of gateways. */
  replicas: p.count.default(2),
  /** The port of the pods and of the Service. */
  port: p.port.default(8333),
  /** The domains, separated by commas, below which a bucket is addressed by host name. */
  domainName: p.text('host names separated by commas', /^[\w.,-]+$/).optional(),
  /** Further arguments. Each is put into a shell command as it is, so quote what the shell must not read. */
  extraArgs: z.array(p.text('one line', /^.+$/)).default(['-idleTimeout=60']),
  /** A Secret of yours with the gateway's identities under the key `seaweedfs_s3_config`. */
  identitiesSecret: p.dnsName.optional(),
  /** The Ingress. */
  ingress: ingress.prefault({}),
  ...ownImage,
  ...server,
});
