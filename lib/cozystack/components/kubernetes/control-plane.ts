import type { Construct } from 'constructs';
import { custom, Manifest, nginxAnnotations } from '../../../kit';
import { workloadMonitor } from '../../application-objects';
import { resourcesOf, type Sized } from '../../presets';
import { CLUSTER_API, KUBECONFIG_KEY, type Settings } from './settings';
import { RELEASES } from './versions';

const CONTROL_PLANE = { apiVersion: `controlplane.${CLUSTER_API}/v1alpha1`, kind: 'KamajiControlPlane' };
const INFRASTRUCTURE = { apiVersion: `infrastructure.${CLUSTER_API}/v1alpha1`, kind: 'KubevirtCluster' };

/** The tenth address of the Services' range. */
export const DNS_ADDRESS = '10.95.0.10';

export function cluster(scope: Construct, { name, namespace }: Settings): Manifest {
  const metadata = { name, namespace };
  new Manifest(scope, {
    ...INFRASTRUCTURE,
    metadata: { ...metadata, annotations: { [`${CLUSTER_API}/managed-by`]: 'kamaji' } },
  });
  return custom(scope, { apiVersion: `${CLUSTER_API}/v1beta1`, kind: 'Cluster' }, metadata, {
    clusterNetwork: { pods: { cidrBlocks: ['10.243.0.0/16'] }, services: { cidrBlocks: ['10.95.0.0/16'] } },
    controlPlaneRef: { ...CONTROL_PLANE, ...metadata },
    infrastructureRef: { ...INFRASTRUCTURE, ...metadata },
  });
}

export function controlPlane(scope: Construct, settings: Settings, host: string, dataStoreName: string): Manifest {
  const { name, namespace, config, tenancy } = settings;
  const { replicas, apiServer, controllerManager, scheduler, konnectivity } = config.controlPlane;
  const sized = (part: Sized): object => ({ resources: resourcesOf(part, tenancy.clusterValues) });
  const selector = { 'kamaji.clastix.io/component': 'deployment', 'kamaji.clastix.io/name': name };
  workloadMonitor(
    scope,
    { name, namespace },
    { kind: 'kubernetes', type: 'control-plane', selector, replicas, minReplicas: 1 },
  );

  const metadata = {
    name,
    namespace,
    labels: { [`${CLUSTER_API}/role`]: 'control-plane' },
    annotations: { 'kamaji.clastix.io/kubeconfig-secret-key': KUBECONFIG_KEY },
  };
  const ingress = {
    hostname: `${host}:443`,
    className: tenancy.services.ingress ?? '',
    extraAnnotations: nginxAnnotations({ 'ssl-passthrough': 'true' }),
  };
  return custom(scope, CONTROL_PLANE, metadata, {
    version: RELEASES[config.version],
    replicas,
    dataStoreName,
    apiServer: sized(apiServer),
    controllerManager: sized(controllerManager),
    scheduler: sized(scheduler),
    addons: { konnectivity: { server: { port: 8132, ...sized(konnectivity) } } },
    kubelet: { cgroupfs: 'systemd', preferredAddressTypes: ['InternalIP', 'ExternalIP'] },
    network: { serviceType: 'ClusterIP', ingress },
    deployment: { podAdditionalMetadata: { labels: { 'policy.cozystack.io/allow-to-etcd': 'true' } } },
  });
}
