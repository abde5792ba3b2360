import { compareText, deepCopy, when, type Metadata } from '../../../kit';
import type { ResourceRequirements } from '../../../kube/k8s';
import { SEAWEEDFS, serverLabels } from '../../seaweedfs';
import type { SeaweedFsSystemConfig } from './props';

export type Server = 'master' | 'volume' | 'filer' | 's3';

export interface Settings {
  /** The Helm release's name, which is part of every selector. */
  readonly instance: string;
  readonly namespace: string;
  readonly config: SeaweedFsSystemConfig;
  readonly account: string;
  readonly imageOf: (server: Server) => string;
}

/** The metadata of an object of one component, by default named after it. */
export function named({ instance, namespace }: Settings, component: string | undefined, name?: string): Metadata {
  return { name: name ?? `${SEAWEEDFS}-${component}`, namespace, labels: serverLabels(component, instance) };
}

/** A group of volume servers with all its settings. */
export type VolumeGroup = SeaweedFsSystemConfig['volume'] & { readonly component: string };

type Resources = Pick<ResourceRequirements, 'limits' | 'requests'>;

function mergeResources(base: Resources = {}, over: Resources = {}): Resources {
  const merged = (part: keyof Resources): Resources['limits'] =>
    (base[part] ?? over[part]) && { ...base[part], ...over[part] };
  return { limits: merged('limits'), requests: merged('requests') };
}

/** The groups that run. */
export function volumeGroupsOf({ volume, volumeGroups }: SeaweedFsSystemConfig): VolumeGroup[] {
  const further = Object.entries(volumeGroups)
    .sort(([a], [b]) => compareText(a, b))
    .flatMap(([name, group]) =>
      when(group.enabled, {
        ...volume,
        ...deepCopy(group),
        resources: mergeResources(volume.resources, group.resources),
        component: `volume-${name}`,
      }),
    );
  return [...when(volume.enabled, { ...volume, component: 'volume' }), ...further];
}
