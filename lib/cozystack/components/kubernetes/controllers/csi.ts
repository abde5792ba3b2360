import type { Construct } from 'constructs';
import {
  accountSubject,
  allow,
  env,
  fieldRef,
  flags,
  grantClusterWide,
  role,
  roleBinding,
  serviceAccount,
  type Manifest,
} from '../../../../kit';
import type { Container, Deployment } from '../../../../kube/k8s';
import { CLUSTER_LABEL, type Settings } from '../settings';
import { controller, KUBECONFIG as kubeconfig, KUBECONFIG_MOUNT, RESOURCES } from './parts';

const HEALTH_PORT = 10301;
/** The containers mount the driver's socket in one of two places. */
const LONG = { name: 'socket-dir', mountPath: '/var/lib/csi/sockets/pluginproxy/' };
const SHORT = { name: 'socket-dir', mountPath: '/csi' };
const LONG_SOCKET = `${LONG.mountPath}csi.sock`;
const SHORT_SOCKET = `${SHORT.mountPath}/csi.sock`;

export function csiController(scope: Construct, settings: Settings): Manifest<Deployment> {
  const name = `${settings.name}-kcsi`;
  grantRights(scope, name, settings.namespace);
  const securityContext = { capabilities: { drop: ['ALL'] }, readOnlyRootFilesystem: true };
  const containers = [driver(settings), ...sidecars(settings)].map((own) => ({
    resources: RESOURCES,
    securityContext,
    ...own,
  }));
  return controller(scope, settings, {
    name: `${name}-controller`,
    selector: { app: `${name}-driver` },
    overrides: settings.config.csiController,
    volume: { name: 'socket-dir', emptyDir: {} },
    pod: { serviceAccountName: name, priorityClassName: 'system-cluster-critical', containers },
  });
}

function driver({ name, config, imageOf }: Settings): Container {
  return {
    name: 'csi-driver',
    image: imageOf('csiDriver', config.csiController.image),
    imagePullPolicy: 'Always',
    args: flags({
      endpoint: '$(CSI_ENDPOINT)',
      'infra-cluster-namespace': '$(INFRACLUSTER_NAMESPACE)',
      'infra-cluster-labels': '$(INFRACLUSTER_LABELS)',
      v: 5,
    }),
    ports: [{ name: 'healthz', containerPort: HEALTH_PORT, protocol: 'TCP' }],
    env: env({
      CSI_ENDPOINT: `unix://${LONG_SOCKET}`,
      KUBE_NODE_NAME: fieldRef('spec.nodeName'),
      INFRACLUSTER_NAMESPACE: fieldRef('metadata.namespace'),
      INFRACLUSTER_LABELS: `${CLUSTER_LABEL}=${name}`,
      INFRA_STORAGE_CLASS_ENFORCEMENT: {
        configMapKeyRef: { name: 'driver-config', key: 'infraStorageClassEnforcement', optional: true },
      },
    }),
    volumeMounts: [LONG, KUBECONFIG_MOUNT],
  };
}

function sidecars({ imageOf }: Settings): Container[] {
  const address = { 'csi-address': '$(ADDRESS)' };
  const patient = { kubeconfig, v: 5, timeout: '3m', 'retry-interval-max': '1m' };
  const viaLong = { env: env({ ADDRESS: LONG_SOCKET }), volumeMounts: [LONG, KUBECONFIG_MOUNT] };
  const resizing = flags({
    'csi-address': SHORT_SOCKET,
    kubeconfig,
    v: 5,
    timeout: '3m',
    'handle-volume-inuse-error': false,
  });
  return [
    {
      name: 'csi-provisioner',
      image: imageOf('csiProvisioner'),
      args: flags({ ...address, 'default-fstype': 'ext4', ...patient }),
      ...viaLong,
    },
    { name: 'csi-attacher', image: imageOf('csiAttacher'), args: flags({ ...address, ...patient }), ...viaLong },
    {
      name: 'csi-liveness-probe',
      image: imageOf('csiLivenessProbe'),
      args: flags({ 'csi-address': SHORT_SOCKET, 'probe-timeout': '3s', 'health-port': HEALTH_PORT }),
      volumeMounts: [SHORT],
    },
    {
      name: 'csi-snapshotter',
      image: imageOf('csiSnapshotter'),
      imagePullPolicy: 'IfNotPresent',
      args: flags({ timeout: '1m', ...address, 'worker-threads': 10, kubeconfig }),
      env: env({ ADDRESS: SHORT_SOCKET }),
      volumeMounts: [SHORT, KUBECONFIG_MOUNT],
    },
    {
      name: 'snapshot-controller',
      image: imageOf('snapshotController'),
      imagePullPolicy: 'IfNotPresent',
      args: flags({ 'worker-threads': 10, kubeconfig }),
      volumeMounts: [KUBECONFIG_MOUNT],
    },
    {
      name: 'csi-resizer',
      image: imageOf('csiResizer'),
      // The chart gives these one dash.
      args: resizing.map((flag) => flag.slice(1)),
      resources: { requests: { cpu: '10m', memory: '20Mi' } },
      volumeMounts: [SHORT, KUBECONFIG_MOUNT],
    },
  ];
}

function grantRights(scope: Construct, name: string, namespace: string): void {
  const metadata = { name, namespace };
  const to = serviceAccount(scope, metadata);
  const granted = role(scope, metadata, [
    allow(['get', 'create', 'delete'], 'cdi.kubevirt.io', 'datavolumes'),
    allow(['list', 'get'], 'kubevirt.io', 'virtualmachineinstances', 'virtualmachines'),
    allow(['update'], 'subresources.kubevirt.io', 'virtualmachines/addvolume', 'virtualmachines/removevolume'),
    allow(['get', 'create', 'delete'], 'snapshot.storage.k8s.io', 'volumesnapshots'),
    allow(['get', 'patch'], '', 'persistentvolumeclaims'),
  ]);
  roleBinding(scope, metadata, granted, [accountSubject({ name })]);
  // With the namespace, so that two tenants' clusters of one name do not claim the same binding.
  const unique = `${namespace}-${name}`;
  grantClusterWide(scope, {
    metadata: { name: unique },
    binding: `${unique}-binding`,
    to,
    rules: [allow(['get'], '', 'persistentvolumes')],
  });
}
