import { Quantity, suggest, when, type SettingProblem } from '../../../kit';
import { SEAWEEDFS } from '../../seaweedfs';
import type { SeaweedFsSystemConfig } from './props';
import { volumeGroupsOf } from './settings';

/** The version of the workloads' selectors and claims, none of which can change in place. */
export const LAYOUT_VERSION = 3;

export function problemsIn(config: SeaweedFsSystemConfig): SettingProblem[] {
  const { version = LAYOUT_VERSION } = config.deployed;
  return [
    ...when(volumeGroupsOf(config).length === 0, {
      setting: 'volume.enabled',
      message:
        'is off and no other group of volume servers is on, so nothing could be stored. Turn it on, or add a group to volumeGroups (the chart\'s "volumes").',
    }),
    ...when(version < LAYOUT_VERSION, {
      setting: 'deployed.version',
      message: `is ${version}, whose workloads cannot be changed in place to those of version ${LAYOUT_VERSION}. Upgrade with the chart first. Or delete the StatefulSets seaweedfs-master, seaweedfs-volume and seaweedfs-filer and the Deployment seaweedfs-objectstorage-provisioner with --cascade=orphan, and set it to ${LAYOUT_VERSION}.`,
    }),
  ];
}

/** The steps that a new size needs, since a StatefulSet's claims cannot change by being applied. */
export function resizeWarnings(config: SeaweedFsSystemConfig): SettingProblem[] {
  const claims = new Map<string, { workload: string; size: string }>(
    volumeGroupsOf(config).flatMap(({ component, dataDirs }) => {
      const workload = `${SEAWEEDFS}-${component}`;
      return dataDirs.map(({ name, size }) => [`${name}-${workload}`, { workload, size }] as const);
    }),
  );
  return Object.entries(config.deployed.claimSizes).flatMap(([claim, present]) => {
    const setting = `deployed.claimSizes.${claim}`;
    const wanted = claims.get(claim);
    if (!wanted) {
      const message = `is no claim of these volume servers. If it exists, its data will be out of reach. ${suggest(claim, [...claims.keys()])}`;
      return { setting, message };
    }
    const { workload, size } = wanted;
    const change = Quantity.of(size).compare(Quantity.of(present));
    const first =
      change > 0
        ? `Patch each claim ${claim}-<ordinal> to ${size}, delete`
        : 'A claim cannot shrink, so only new servers get that size. Delete';
    return when(change !== 0, {
      setting,
      message: `is ${present}, but the StatefulSet ${workload} now asks for ${size}, which the API server refuses. ${first} the StatefulSet with --cascade=orphan, then apply.`,
    });
  });
}
