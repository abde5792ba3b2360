import type { Construct } from 'constructs';
import { env, fieldRef, statefulSet, when, type Manifest } from '../../../../kit';
import type { StatefulSet } from '../../../../kube/k8s';
import type { Settings, VolumeGroup } from '../settings';
import * as parts from './parts';

const PORT = 8080;
const GRPC_PORT = PORT + parts.GRPC_OFFSET;

export function volumeServers(scope: Construct, settings: Settings, group: VolumeGroup): Manifest<StatefulSet> {
  const { component, dataDirs, rack, dataCenter } = group;
  parts.serviceOf(scope, settings, component, {
    spec: { clusterIP: 'None', internalTrafficPolicy: 'Cluster' },
    ports: { 'swfs-volume': PORT, [`swfs-volume-${GRPC_PORT}`]: GRPC_PORT },
  });

  const args = [
    `-port=${PORT}`,
    `-metricsPort=${parts.METRICS_PORT}`,
    `-dir ${dataDirs.map(({ name }) => `/${name}`).join()}`,
    `-max ${dataDirs.map(({ maxVolumes }) => maxVolumes).join()}`,
    ...when(rack, `-rack=${rack}`),
    ...when(dataCenter, `-dataCenter=${dataCenter}`),
    '-ip.bind=0.0.0.0',
    '-readMode=proxy',
    `-minFreeSpacePercent=${group.minFreeSpacePercent}`,
    `-ip=\${POD_NAME}.${parts.domainOf(settings, component)}`,
    '-compactionMBps=50',
    `-master=${parts.masterAddresses(settings)}`,
  ];
  const container = parts.weed(settings, 'volume', args, {
    env: [
      ...env({ ...parts.POD_IDENTITY, HOST_IP: fieldRef('status.hostIP'), ...parts.FULL_NAME }),
      ...parts.commonVariables(settings),
    ],
    ports: [
      { name: 'swfs-vol', containerPort: PORT },
      { name: 'metrics', containerPort: parts.METRICS_PORT },
      { name: 'swfs-vol-grpc', containerPort: GRPC_PORT },
    ],
    volumeMounts: dataDirs.map(({ name }) => ({ name, mountPath: `/${name}/` })),
    ...parts.probes(
      { httpGet: { path: '/healthz', port: PORT, scheme: 'HTTP' }, timeoutSeconds: 30 },
      { initialDelaySeconds: 15 },
      { periodSeconds: 90, failureThreshold: 4 },
    ),
  });

  const { metadata, spec, affinity } = parts.setOf(settings, component);
  const serviceAccountName = parts.privilegedAccount(settings);
  return statefulSet(scope, metadata, {
    ...spec,
    replicas: group.replicas,
    volumeClaimTemplates: dataDirs.map((dir) => parts.claimTemplate(dir.name, dir)),
    pod: parts.podOf(settings, group, {
      affinity,
      serviceAccountName,
      terminationGracePeriodSeconds: 150,
      containers: [container],
    }),
  });
}
