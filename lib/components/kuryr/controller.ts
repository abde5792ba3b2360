import { deployment, imageFor, type Manifest, type Release } from '../../kit';
import type { Container, Deployment } from '../../kube/k8s';
import { CA_FILE, CA_PATH, CONFIG_PATH, CONTROLLER_FILE } from './files';
import { images } from './images';
import { healthProbes } from './probes';
import type { KuryrConfig } from './props';
import { ACCOUNT } from './rbac';

const NAME = 'kuryr-controller';

export function controllerDeployment(
  release: Release,
  { namespace, controller }: KuryrConfig,
  secrets: { config: string; certificates: string },
): Manifest<Deployment> {
  const container: Container = {
    name: 'controller',
    image: imageFor(release, images.controller, controller.image),
    imagePullPolicy: 'IfNotPresent',
    ...healthProbes(controller),
    terminationMessagePath: '/dev/termination-log',
    securityContext: { privileged: true, runAsUser: 0 },
    volumeMounts: [
      { name: 'config-volume', mountPath: CONFIG_PATH, subPath: CONTROLLER_FILE },
      { name: 'certificates-volume', mountPath: CA_PATH, subPath: CA_FILE, readOnly: true },
    ],
  };
  const labels = { name: NAME };
  const metadata = { name: NAME, namespace, labels };
  return deployment(release, metadata, {
    replicas: 1,
    overrides: controller,
    selector: labels,
    pod: {
      serviceAccountName: ACCOUNT,
      automountServiceAccountToken: true,
      hostNetwork: true,
      restartPolicy: 'Always',
      containers: [container],
      volumes: [
        { name: 'config-volume', secret: { secretName: secrets.config, defaultMode: 0o666 } },
        { name: 'certificates-volume', secret: { secretName: secrets.certificates } },
      ],
      nodeSelector: { 'node-role.kubernetes.io/infra': 'true' },
    },
    podName: NAME,
  });
}
