import {
  CONTROL_PLANE_LABEL,
  daemonSet,
  env,
  fieldRef,
  hostPath,
  imageFor,
  Manifest,
  script,
  type Release,
} from '../../kit';
import type { Container, DaemonSet } from '../../kube/k8s';
import { CNI_FILE, CONFIG_PATH, HOST_PROC } from './files';
import { images } from './images';
import { healthProbes } from './probes';
import type { KuryrConfig } from './props';
import { ACCOUNT } from './rbac';

const INSTALLER = 'install-cni-plugins';
const DNS = 'sky-dns';
/** What OpenShift wants in the place of an image that a trigger will fill in. */
const UNTIL_TRIGGERED = ' ';

const NODE_FILES = '/etc/origin/node';
const NODE_SETTINGS = '/etc/sysconfig/origin-node';
const NET_CONF = '/etc/cni/net.d';
const OPEN_VSWITCH = '/var/run/openvswitch';

interface ImageStreamTag {
  tag: { reference: boolean; from: { kind: string; name: string } };
}

/** Makes the ImageStreamTag, and returns the annotation that has OpenShift copy it into two containers. */
function streamImage(release: Release, namespace: string, image: string): Record<string, string> {
  const { kind, name } = new Manifest<ImageStreamTag>(release, {
    apiVersion: 'image.openshift.io/v1',
    kind: 'ImageStreamTag',
    metadata: { name: 'node:v3.11', namespace },
    tag: { reference: true, from: { kind: 'DockerImage', name: image } },
  });
  const triggers = Object.entries({ initContainers: INSTALLER, containers: DNS }).map(([list, container]) => ({
    from: { kind, name },
    fieldPath: `spec.template.spec.${list}[?(@.name=="${container}")].image`,
  }));
  return { 'image.openshift.io/triggers': JSON.stringify(triggers) };
}

export function cniDaemonSet(
  release: Release,
  { namespace, cni, node }: KuryrConfig,
  configSecret: string,
): Manifest<DaemonSet> {
  const { cluster } = release;
  const nodeImage = imageFor(release, images.node, node.image);
  const scripted = (name: string): Container => ({
    name,
    image: node.imageStream ? UNTIL_TRIGGERED : nodeImage,
    command: ['/bin/bash', '-c', script(__dirname, `${name}.sh`)],
  });
  const installer: Container = {
    ...scripted(INSTALLER),
    securityContext: { privileged: true },
    volumeMounts: [{ name: 'bin', mountPath: '/host-cni-bin' }],
  };
  const dns: Container = {
    ...scripted(DNS),
    env: env({ OPENSHIFT_DNS_DOMAIN: cluster.domain }),
    securityContext: { privileged: true, runAsUser: 0 },
    volumeMounts: [
      { name: 'host-config', mountPath: NODE_FILES, readOnly: true },
      { name: 'host-sysconfig-node', mountPath: NODE_SETTINGS, readOnly: true },
      { name: 'host-var-run', mountPath: '/var/run' },
    ],
  };
  const daemon: Container = {
    name: 'kuryr-cni',
    image: imageFor(release, images.cni, cni.image),
    imagePullPolicy: 'IfNotPresent',
    command: ['cni_ds_init'],
    env: env({
      CNI_DAEMON: 'True',
      KUBERNETES_NODE_NAME: fieldRef('spec.nodeName'),
      KURYR_CNI_POD_NAME: fieldRef('metadata.name'),
    }),
    ...healthProbes(cni, 15),
    securityContext: { privileged: true },
    volumeMounts: [
      { name: 'bin', mountPath: '/opt/cni/bin' },
      { name: 'net-conf', mountPath: NET_CONF },
      { name: 'config-volume', mountPath: CONFIG_PATH, subPath: CNI_FILE },
      { name: 'proc', mountPath: HOST_PROC },
      { name: 'openvswitch', mountPath: OPEN_VSWITCH },
    ],
  };
  const labels = { tier: 'node', app: 'kuryr' };
  const annotations = node.imageStream ? streamImage(release, namespace, nodeImage) : undefined;
  const metadata = { name: 'kuryr-cni-ds', namespace, labels, annotations };
  return daemonSet(release, metadata, {
    overrides: cni,
    selector: labels,
    updateStrategy: { type: 'OnDelete' },
    pod: {
      serviceAccountName: ACCOUNT,
      hostNetwork: true,
      initContainers: [installer],
      containers: [dns, daemon],
      volumes: [
        hostPath('bin', cni.binDir),
        hostPath('net-conf', NET_CONF),
        { name: 'config-volume', secret: { secretName: configSecret } },
        hostPath('proc', '/proc'),
        hostPath('openvswitch', OPEN_VSWITCH),
        hostPath('host-config', NODE_FILES),
        hostPath('host-sysconfig-node', NODE_SETTINGS),
        hostPath('host-var-run', '/var/run'),
      ],
      // A node is not ready until this pod runs on it.
      tolerations: ['node-role.kubernetes.io/master', CONTROL_PLANE_LABEL, 'node.kubernetes.io/not-ready'].map(
        (key) => ({
          key,
          operator: 'Exists',
          effect: 'NoSchedule',
        }),
      ),
    },
  });
}
