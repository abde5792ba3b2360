import type { Construct } from 'constructs';
import { configMap, env, statefulSet, when, type Manifest } from '../../../../kit';
import type { StatefulSet } from '../../../../kube/k8s';
import { SEAWEEDFS } from '../../../seaweedfs';
import { MASTER_VARIABLES } from '../defaults';
import { named, type Settings } from '../settings';
import * as parts from './parts';

const { MASTER_PORT, METRICS_PORT } = parts;
const GRPC_PORT = MASTER_PORT + parts.GRPC_OFFSET;

export function masters(scope: Construct, settings: Settings): Manifest<StatefulSet> {
  const { master, monitoring } = settings.config;
  const data = `data-${settings.namespace}`;
  const file = configMap(scope, named(settings, undefined, `${SEAWEEDFS}-master-config`), {
    'master.toml': '# The masters take their settings from flags and variables.\n',
  });
  parts.serviceOf(scope, settings, 'master', {
    ...parts.FOR_PEERS,
    ports: { 'swfs-master': MASTER_PORT, 'swfs-master-grpc': GRPC_PORT },
  });

  const args = [
    `-port=${MASTER_PORT}`,
    '-mdir=/data',
    '-ip.bind=0.0.0.0',
    `-defaultReplication=${master.defaultReplication}`,
    `-metricsPort=${METRICS_PORT}`,
    `-volumeSizeLimitMB=${master.volumeSizeLimitMB}`,
    '-electionTimeout=10s',
    '-heartbeatInterval=300ms',
    `-ip=\${POD_NAME}.${parts.domainOf(settings, 'master')}`,
    `-peers=${parts.masterAddresses(settings)}`,
  ];
  const container = parts.weed(settings, 'master', args, {
    env: [
      ...env({ POD_IP: parts.POD_IP, ...parts.POD_IDENTITY, ...parts.FULL_NAME }),
      ...parts.variablesOver(MASTER_VARIABLES, master.env),
      ...parts.commonVariables(settings),
    ],
    ports: [
      { name: 'swfs-master', containerPort: MASTER_PORT },
      ...when(monitoring.enabled, { name: 'metrics', containerPort: METRICS_PORT }),
      { containerPort: GRPC_PORT },
    ],
    volumeMounts: [
      { name: data, mountPath: '/data' },
      { name: 'master-config', readOnly: true, mountPath: '/etc/seaweedfs/master.toml', subPath: 'master.toml' },
    ],
    ...parts.probes(
      { httpGet: { path: '/cluster/status', port: MASTER_PORT, scheme: 'HTTP' } },
      { initialDelaySeconds: 10, periodSeconds: 45, successThreshold: 2 },
      { periodSeconds: 30, failureThreshold: 4 },
    ),
  });

  const { metadata, spec, affinity } = parts.setOf(settings, 'master');
  const serviceAccountName = parts.privilegedAccount(settings);
  return statefulSet(scope, metadata, {
    ...spec,
    replicas: master.replicas,
    volumeClaimTemplates: master.storage && [parts.claimTemplate(data, master.storage)],
    pod: parts.podOf(
      settings,
      master,
      { affinity, serviceAccountName, terminationGracePeriodSeconds: 60, containers: [container] },
      [
        ...when(!master.storage, { name: data, emptyDir: {} }),
        { name: 'master-config', configMap: { name: file.name } },
      ],
    ),
  });
}
