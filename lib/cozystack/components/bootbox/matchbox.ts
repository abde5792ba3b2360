import { configMap, deployment, imageFor, type Manifest, type Release } from '../../../kit';
import type { Deployment } from '../../../kube/k8s';
import { cozystackImages } from '../../images';
import type { BootboxConfig } from './props';

export const MATCHBOX = 'bootbox-matchbox';
export const SELECTOR = { app: MATCHBOX };

const KERNEL_ARGUMENTS = [
  'initrd=initramfs.xz',
  'init_on_alloc=1',
  'slab_nomerge',
  'pti=on',
  'console=tty0',
  'console=ttyS0',
  'printk.devkmsg=on',
  'talos.platform=metal',
];

const defaultFile = (fields: object): Record<string, string> => ({
  'default.json': `${JSON.stringify({ id: 'default', name: 'default', ...fields }, undefined, 2)}\n`,
});

/** Serves the Talos kernel of its image to every machine. */
export function matchbox(release: Release, namespace: string, config: BootboxConfig): Manifest<Deployment> {
  const boot = { kernel: '/assets/vmlinuz', initrd: ['/assets/initramfs.xz'], args: KERNEL_ARGUMENTS };
  const folders = [
    { name: 'profiles', path: 'profiles', data: defaultFile({ boot }) },
    { name: 'groups', path: 'groups', data: defaultFile({ profile: 'default' }) },
    { name: 'configs', path: 'assets/configs', data: undefined },
  ].map(({ name, path, data }) => ({
    name: `${name}-volume`,
    mountPath: `/var/lib/matchbox/${path}`,
    source: configMap(release, { name: `bootbox-${name}`, namespace }, data).name,
  }));
  const container = {
    name: 'matchbox',
    image: imageFor(release, cozystackImages.matchbox, config.image),
    args: ['-address=:8080', '-log-level=debug'],
    ports: [{ name: 'http', containerPort: 8080, protocol: 'TCP' }],
    volumeMounts: folders.map(({ name, mountPath }) => ({ name, mountPath })),
  };
  return deployment(
    release,
    { name: MATCHBOX, namespace },
    {
      replicas: 1,
      selector: SELECTOR,
      overrides: config,
      pod: {
        containers: [container],
        volumes: folders.map(({ name, source }) => ({ name, configMap: { name: source } })),
      },
    },
  );
}
