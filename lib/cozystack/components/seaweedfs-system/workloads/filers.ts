import type { Construct } from 'constructs';
import { custom, env, NEVER_PRUNED, sha256, statefulSet, type Manifest } from '../../../../kit';
import type { EnvVarSource, StatefulSet } from '../../../../kube/k8s';
import { DATABASE, FILER_GRPC_PORT } from '../../../seaweedfs';
import { API_CLIENT } from '../../../tenant-access';
import { FILER_SECRET_VARIABLES, FILER_VARIABLES } from '../defaults';
import type { Settings } from '../settings';
import * as parts from './parts';

const { FILER_PORT, METRICS_PORT } = parts;

/** Nothing makes it, and since no container mounts it, the kubelet does not look for it. */
const UNUSED_CONFIG_MAP = `${DATABASE}-init-config`;

export function filers(scope: Construct, settings: Settings): Manifest<StatefulSet> {
  const { filer } = settings.config;
  const { metadata, spec, affinity } = parts.setOf(settings, 'filer');
  const ports = { 'swfs-filer': FILER_PORT, 'swfs-filer-grpc': FILER_GRPC_PORT };
  parts.serviceOf(scope, settings, 'filer', {
    ports,
    spec: parts.FOR_PEERS.spec,
    metadata: { ...parts.FOR_PEERS.metadata, labels: metadata.labels },
  });
  parts.serviceOf(scope, settings, 'filer', {
    ports,
    spec: { clusterIP: 'None' },
    metadata: { name: `${metadata.name}-client`, labels: { ...metadata.labels, monitoring: 'true' } },
  });

  const args = [
    `-port=${FILER_PORT}`,
    `-metricsPort=${METRICS_PORT}`,
    '-dirListLimit=100000',
    `-defaultReplicaPlacement=${filer.defaultReplication}`,
    '-ip=${POD_IP}',
    '-ip.bind=0.0.0.0',
    `-master=${parts.masterAddresses(settings)}`,
  ];
  const mysql = (key: string): EnvVarSource => ({ secretKeyRef: { name: `secret-${DATABASE}`, key, optional: true } });
  const container = parts.weed(settings, 'filer', args, {
    env: [
      ...env({
        POD_IP: parts.POD_IP,
        ...parts.POD_IDENTITY,
        WEED_MYSQL_USERNAME: mysql('user'),
        WEED_MYSQL_PASSWORD: mysql('password'),
        ...parts.FULL_NAME,
      }),
      ...parts.variablesOver(FILER_VARIABLES, filer.env),
      ...parts.commonVariables(settings),
      ...parts.variablesOver(FILER_SECRET_VARIABLES, filer.secretEnv),
    ],
    ports: [
      { name: 'swfs-filer', containerPort: FILER_PORT },
      { name: 'metrics', containerPort: METRICS_PORT },
      { containerPort: FILER_GRPC_PORT },
    ],
    volumeMounts: [{ name: 'data-filer', mountPath: '/data' }],
    ...parts.probes(
      { httpGet: { path: '/', port: FILER_PORT, scheme: 'HTTP' } },
      { initialDelaySeconds: 10 },
      { periodSeconds: 30, failureThreshold: 5 },
    ),
  });

  const pod = {
    affinity,
    serviceAccountName: settings.account,
    terminationGracePeriodSeconds: 60,
    containers: [container],
  };
  return statefulSet(scope, metadata, {
    ...spec,
    replicas: filer.replicas,
    // The chart's sum of a file that is always empty here. Dropping it would restart the filers.
    podAnnotations: { 'checksum/s3config': sha256('') },
    pod: parts.podOf(settings, filer, pod, [
      { name: 'data-filer', emptyDir: {} },
      { name: 'db-schema-config-volume', configMap: { name: UNUSED_CONFIG_MAP } },
    ]),
  });
}

/** CloudNativePG deletes the claims with the cluster, and with them the name of every object, so it is never pruned. */
export function database(scope: Construct, { namespace, config }: Settings): Manifest {
  const { replicas, size, storageClass } = config.database;
  return custom(
    scope,
    { apiVersion: 'postgresql.cnpg.io/v1', kind: 'Cluster' },
    { name: DATABASE, namespace, annotations: NEVER_PRUNED },
    {
      instances: replicas,
      storage: { size, storageClass },
      monitoring: { enablePodMonitor: true },
      resources: { limits: { cpu: '1', memory: '2048Mi' }, requests: { cpu: '100m', memory: '512Mi' } },
      inheritedMetadata: { labels: API_CLIENT },
    },
  );
}
