/** What the controllers that run beside the control plane have in common. */
import type { Construct } from 'constructs';
import { deployment, type Labels, type Manifest, type PodOverrides } from '../../../../kit';
import type { Deployment, PodSpec, Volume, VolumeMount } from '../../../../kube/k8s';
import { API_CLIENT } from '../../../tenant-access';
import { KUBECONFIG_KEY, kubeconfigOf, TOLERATIONS, type Settings } from '../settings';

export const RESOURCES = { limits: { cpu: '512m', memory: '512Mi' }, requests: { cpu: '125m', memory: '128Mi' } };

export const KUBECONFIG_MOUNT: VolumeMount = {
  name: 'kubeconfig',
  mountPath: '/etc/kubernetes/kubeconfig',
  readOnly: true,
};
export const KUBECONFIG = `${KUBECONFIG_MOUNT.mountPath}/${KUBECONFIG_KEY}`;

export function cloudConfigVolume({ name }: Settings): Volume {
  return { name: 'cloud-config', configMap: { name: `${name}-cloud-config` } };
}

interface Controller {
  readonly name: string;
  readonly selector: Labels;
  readonly overrides: PodOverrides;
  /** It comes before the kubeconfig's. */
  readonly volume: Volume;
  readonly pod: PodSpec;
}

export function controller(
  scope: Construct,
  settings: Settings,
  { name, selector, overrides, volume, pod }: Controller,
): Manifest<Deployment> {
  const volumes = [volume, { name: KUBECONFIG_MOUNT.name, secret: { secretName: kubeconfigOf(settings.name) } }];
  return deployment(
    scope,
    { name, namespace: settings.namespace, labels: selector },
    {
      replicas: 1,
      selector,
      overrides,
      podLabels: API_CLIENT,
      pod: { enableServiceLinks: false, tolerations: TOLERATIONS, ...pod, volumes },
    },
  );
}
