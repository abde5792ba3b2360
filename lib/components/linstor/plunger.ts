/** The sidecars that repair known stuck states of LINSTOR and DRBD, or report them. */
import type { Construct } from 'constructs';
import { configMap, script, type Manifest } from '../../kit';
import type { ConfigMap, Container, SecurityContext, Volume, VolumeMount } from '../../kube/k8s';

const CONFIG_MAP = 'linstor-plunger';
const SCRIPTS = {
  controller: 'plunger-controller.sh',
  satellite: 'plunger-satellite.sh',
  logger: 'plunger-drbd-logger.sh',
};

export const SCRIPT_VOLUME: Volume = { name: 'script-volume', configMap: { name: CONFIG_MAP, defaultMode: 0o755 } };

const PRIVILEGED: SecurityContext = {
  capabilities: { add: ['NET_ADMIN', 'SYS_ADMIN'], drop: ['ALL'] },
  privileged: true,
};

// The operator defines these volumes, and the others that the sidecars mount.
const DRBD_MOUNTS: VolumeMount[] = [
  { name: 'dev', mountPath: '/dev' },
  { name: 'var-lib-drbd', mountPath: '/var/lib/drbd' },
  { name: 'var-lib-linstor-d', mountPath: '/var/lib/linstor.d' },
];

export function plungerScripts(scope: Construct, namespace: string): Manifest<ConfigMap> {
  const data = Object.fromEntries(Object.values(SCRIPTS).map((name) => [name, script(__dirname, name)]));
  return configMap(scope, { name: CONFIG_MAP, namespace }, data);
}

export function controllerSidecar(image: string): Container {
  return sidecar({ name: 'plunger', image }, SCRIPTS.controller, { capabilities: { drop: ['ALL'] } }, [
    { name: 'client-tls', mountPath: '/etc/linstor/client', readOnly: true },
    { name: 'etc-linstor', mountPath: '/etc/linstor', readOnly: true },
  ]);
}

export function satelliteSidecars(image: string): Container[] {
  return [
    sidecar({ name: 'plunger', image }, SCRIPTS.satellite, PRIVILEGED, [
      ...DRBD_MOUNTS,
      { name: 'container-etc-lvm', mountPath: '/etc/lvm' },
      { name: 'etc-lvm-archive', mountPath: '/etc/lvm/archive' },
      { name: 'etc-lvm-backup', mountPath: '/etc/lvm/backup' },
      { name: 'run-lock-lvm', mountPath: '/run/lock/lvm' },
      { name: 'run-lvm', mountPath: '/run/lvm' },
      { name: 'run-udev', mountPath: '/run/udev', readOnly: true },
    ]),
    sidecar({ name: 'drbd-logger', image }, SCRIPTS.logger, PRIVILEGED, DRBD_MOUNTS),
  ];
}

function sidecar(container: Container, file: string, security: SecurityContext, mounts: VolumeMount[]): Container {
  return {
    ...container,
    command: [`/scripts/${file}`],
    securityContext: { ...security, readOnlyRootFilesystem: false },
    volumeMounts: [...mounts, { name: SCRIPT_VOLUME.name, mountPath: '/scripts', readOnly: true }],
  };
}
