import type { Construct } from 'constructs';
import { hostPath, overridePod, unlessEmpty, when, type Manifest, type PodOverrides } from '../../kit';
import {
  patchText,
  reloadOnChange,
  satelliteConfiguration,
  type Patch,
  type SatelliteConfiguration,
  type Tls,
} from './piraeus';
import { satelliteSidecars, SCRIPT_VOLUME } from './plunger';

const SATELLITE = 'linstor-satellite';

/** What the nodes allow the satellites. */
export interface Host {
  readonly loadModules: boolean;
  readonly readOnlyRoot: boolean;
}

/** The configurations that the operator merges into every satellite. It returns the main one. */
export function satellites(
  scope: Construct,
  image: string,
  internalTLS: Tls,
  host: Host,
  overrides: PodOverrides,
): Manifest<SatelliteConfiguration> {
  satelliteConfiguration(scope, 'cozystack-plunger', {
    internalTLS,
    podTemplate: { spec: { containers: satelliteSidecars(image), volumes: [SCRIPT_VOLUME] } },
  });
  satelliteConfiguration(scope, 'cozystack-reloader', { patches: [reloadOnChange('DaemonSet', SATELLITE)] });
  if (!host.loadModules || host.readOnlyRoot)
    satelliteConfiguration(scope, 'cozystack-talos', { patches: [hostPatch(host)] });
  const satellite = { name: SATELLITE, image, securityContext: { readOnlyRootFilesystem: false } };
  return satelliteConfiguration(scope, 'cozystack', {
    internalTLS,
    podTemplate: { spec: overridePod({ hostNetwork: true, containers: [satellite] }, overrides) },
  });
}

function hostPatch({ loadModules, readOnlyRoot }: Host): Patch {
  const forModules = (...names: string[]): object[] =>
    loadModules ? [] : names.map((name) => ({ name, $patch: 'delete' }));
  const underVar = (name: string): object => hostPath(`etc-lvm-${name}`, `/var/etc/lvm/${name}`, 'DirectoryOrCreate');
  const spec = {
    initContainers: unlessEmpty(forModules('drbd-shutdown-guard', 'drbd-module-loader')),
    volumes: [
      ...forModules('run-systemd-system', 'run-drbd-shutdown-guard', 'systemd-bus-socket', 'lib-modules', 'usr-src'),
      ...when(readOnlyRoot, underVar('backup'), underVar('archive')),
    ],
  };
  return {
    target: { group: 'apps', version: 'v1', kind: 'DaemonSet', name: SATELLITE },
    patch: patchText({
      apiVersion: 'apps/v1',
      kind: 'DaemonSet',
      metadata: { name: SATELLITE },
      spec: { template: { spec } },
    }),
  };
}
