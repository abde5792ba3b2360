/** The keys that the chart's servers have in common. */
import { isList, isMap, show, type JsonMap } from '../../../kit';
import { BadValue, same, type Row, type Rows } from '../../../kit/values';
import { embeddedYaml } from '../../application-values';

/** The settings that are YAML in a string, and what an empty string makes of each. */
const EMBEDDED = { affinity: {}, nodeSelector: {}, tolerations: [], topologySpreadConstraints: [] };

function embedded(key: keyof typeof EMBEDDED): Rows {
  return { [key]: { to: key, read: (value) => embeddedYaml(value) ?? EMBEDDED[key] } };
}

/** Reads text of which an empty one, like a removed one, takes back what a group would inherit. */
const orEmpty = (to: string): Row => ({ to, read: (value) => value ?? '' });

export const PLACEMENT_KEYS: Rows = {
  ...same('resources'),
  priorityClassName: orEmpty('priorityClassName'),
  ...embedded('affinity'),
  ...embedded('nodeSelector'),
  ...embedded('tolerations'),
};

export const SERVER_KEYS: Rows = { ...same('replicas'), ...PLACEMENT_KEYS, ...embedded('topologySpreadConstraints') };

export const imageKey = (to: string): Row => ({ to, read: (value) => value || undefined });

export function fixed(standard: unknown): Row {
  return { refused: `Only ${show(standard)} is: the servers are built for it.`, default: standard };
}

export function replication(value: unknown): unknown {
  if (typeof value !== 'number') return value;
  throw new BadValue(`must be three digits in quotes, such as "010". Without them it is the number ${value}.`);
}

function dataDirs(value: unknown): unknown {
  if (!isList(value)) return value;
  return value.map((dir) => {
    if (!isMap(dir)) return dir;
    const { type, maxVolumes, ...rest } = dir;
    if (type !== 'persistentVolumeClaim')
      throw new BadValue(`each item must have the type "persistentVolumeClaim", not ${show(type)}.`);
    return { ...rest, maxVolumes: maxVolumes ?? 7 };
  });
}

export const VOLUME_KEYS: Rows = {
  ...same('enabled', 'minFreeSpacePercent'),
  dataCenter: orEmpty('dataCenter'),
  rack: orEmpty('rack'),
  dataDirs: { to: 'dataDirs', read: dataDirs },
  ...SERVER_KEYS,
};

/** Reads each group by the rows of `volume`, whose keys and props have the same names. */
export function volumeGroups(value: unknown): unknown {
  if (!isMap(value)) return value;
  const readGroup = (name: string, group: JsonMap): JsonMap =>
    Object.fromEntries(
      Object.entries(group).map(([key, given]) => {
        const row = Object.hasOwn(VOLUME_KEYS, key) ? VOLUME_KEYS[key] : undefined;
        try {
          return [key, typeof row === 'object' && 'read' in row ? row.read(given) : given];
        } catch (error) {
          throw error instanceof BadValue ? new BadValue(`${name}.${key}: ${error.message}`) : error;
        }
      }),
    );
  return Object.fromEntries(
    Object.entries(value).map(([name, group]) => [name, isMap(group) ? readGroup(name, group) : group]),
  );
}
