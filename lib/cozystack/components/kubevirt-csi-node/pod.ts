import { env, fieldRef, flags, hostPath } from '../../../kit';
import type { Container, PodSpec } from '../../../kube/k8s';
import type { images } from './images';

export const DRIVER = 'csi.kubevirt.io';

const KUBELET = '/var/lib/kubelet';
const PLUGIN_FOLDER = `${KUBELET}/plugins/${DRIVER}/`;
const SOCKET = '/csi/csi.sock';
const HEALTH_PORT = 10300;
const SOCKET_MOUNT = { name: 'plugin-dir', mountPath: '/csi' };
const SIDECAR_RESOURCES = { requests: { memory: '20Mi', cpu: '5m' } };

export function nodePod(account: string, image: Record<keyof typeof images, string>): PodSpec {
  return {
    // The older spelling of `serviceAccountName`, as the chart has it.
    serviceAccount: account,
    priorityClassName: 'system-node-critical',
    tolerations: [{ operator: 'Exists' }],
    containers: [driver(image.driver), registrar(image.registrar), livenessProbe(image.livenessProbe)],
    volumes: [
      hostPath('kubelet-dir', KUBELET, 'Directory'),
      hostPath(SOCKET_MOUNT.name, PLUGIN_FOLDER, 'DirectoryOrCreate'),
      hostPath('registration-dir', `${KUBELET}/plugins_registry/`, 'Directory'),
      hostPath('device-dir', '/dev', 'Directory'),
      hostPath('udev', '/run/udev'),
    ],
  };
}

function driver(image: string): Container {
  return {
    name: 'csi-driver',
    image,
    imagePullPolicy: 'Always',
    args: flags({ endpoint: `unix:${SOCKET}`, 'node-name': '$(KUBE_NODE_NAME)', v: 5 }),
    env: env({ KUBE_NODE_NAME: fieldRef('spec.nodeName') }),
    ports: [{ name: 'healthz', containerPort: HEALTH_PORT, protocol: 'TCP' }],
    livenessProbe: {
      httpGet: { path: '/healthz', port: 'healthz' },
      initialDelaySeconds: 10,
      timeoutSeconds: 3,
      periodSeconds: 10,
      failureThreshold: 5,
    },
    resources: { requests: { memory: '50Mi', cpu: '10m' } },
    securityContext: { privileged: true, allowPrivilegeEscalation: true },
    volumeMounts: [
      { name: 'kubelet-dir', mountPath: KUBELET, mountPropagation: 'Bidirectional' },
      SOCKET_MOUNT,
      { name: 'device-dir', mountPath: '/dev' },
      { name: 'udev', mountPath: '/run/udev' },
    ],
  };
}

function registrar(image: string): Container {
  return {
    name: 'csi-node-driver-registrar',
    image,
    args: flags({ 'csi-address': '$(ADDRESS)', 'kubelet-registration-path': '$(DRIVER_REG_SOCK_PATH)', v: 5 }),
    env: env({ ADDRESS: SOCKET, DRIVER_REG_SOCK_PATH: `${PLUGIN_FOLDER}csi.sock` }),
    lifecycle: {
      preStop: { exec: { command: ['/bin/sh', '-c', `rm -rf /registration/${DRIVER}-reg.sock ${SOCKET}`] } },
    },
    resources: SIDECAR_RESOURCES,
    volumeMounts: [SOCKET_MOUNT, { name: 'registration-dir', mountPath: '/registration' }],
  };
}

function livenessProbe(image: string): Container {
  return {
    name: 'csi-liveness-probe',
    image,
    args: flags({ 'csi-address': SOCKET, 'probe-timeout': '3s', 'health-port': HEALTH_PORT }),
    resources: SIDECAR_RESOURCES,
    volumeMounts: [SOCKET_MOUNT],
  };
}
