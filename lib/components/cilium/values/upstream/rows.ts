/** Rows that hold a value to its type, as the chart's `values.schema.json` does. */
import { isList, isMap, show, type JsonMap } from '../../../../kit';
import {
  BadValue,
  mergeValues,
  orDefault,
  same,
  schemaAt,
  typesOf,
  type Draft,
  type JsonType,
  type Row,
  type Rows,
} from '../../../../kit/values';
import { ciliumProps } from '../../props';
import { fills } from '../common';
import { optionRemovedBy } from '../nulls';

const TYPE_NAMES: Record<JsonType, string> = {
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  list: 'a list',
  map: 'a map',
};

export function ofType(value: unknown, ...types: JsonType[]): unknown {
  const type = isList(value) ? 'list' : isMap(value) ? 'map' : typeof value;
  if (value === null || types.some((one) => one === type)) return value;
  const quote = types.includes('string') && typeof value !== 'object' ? ' Put it in quotes.' : '';
  throw new BadValue(`must be ${types.map((one) => TYPE_NAMES[one]).join(' or ')}, not ${show(value)}.${quote}`);
}

/** Holds each plain row to the type of its prop. */
export function typed(rows: Rows): Rows {
  const strict = (key: string, to: string): Row => ({
    to,
    read(value) {
      const schema = schemaAt(ciliumProps, to.split('.'));
      const types = schema ? typesOf(schema) : [];
      ofType(value, ...types);
      // A switch that is removed is off, and any other setting is then left to its default.
      return optionRemovedBy(key, value) && !types.includes('boolean') ? undefined : value;
    },
  });
  return Object.fromEntries(
    Object.entries(rows).map(([key, row]) => [key, typeof row === 'string' ? strict(key, row) : row]),
  );
}

/** A key that the schema leaves open, or allows in several types. */
export function loose(to: string): Row {
  return { to, read: (value) => value };
}

/** A key for which zero or empty text means that it is not set. */
export function orUnset(to: string, ...types: JsonType[]): Row {
  return { to, read: (value) => orDefault(ofType(value, ...types)) };
}

/** A key for which `null` gives this, where the prop would fall back to its default. */
export function ifNull(to: string, type: JsonType, emptied: unknown): Row {
  return { to, read: (value) => ofType(value, type) ?? emptied };
}

/** A map that is merged over a default which the prop's schema does not state, since it depends on the version. */
export function over(to: string, standard: object): Row {
  return {
    to,
    read(value) {
      ofType(value, 'map');
      return isMap(value) ? mergeValues({ ...standard }, value) : {};
    },
  };
}

/** Reads a switch that no prop takes as it stands. A removed one is off. */
export function flag(draft: Draft, key: string): boolean | undefined {
  return draft.read(key, (value) => ofType(value, 'boolean') === true);
}

export function text(draft: Draft, key: string): string | undefined {
  const value = draft.read(key, (given) => ofType(given, 'string'));
  return typeof value === 'string' && value !== '' ? value : undefined;
}

export function mapAt(draft: Draft, setting: string): JsonMap {
  const value = draft.get(setting);
  return isMap(value) ? value : {};
}

export function imageRows(...digests: string[]): Rows {
  const parts = ['repository', 'tag', 'useDigest', 'override', ...digests];
  return {
    ...Object.fromEntries(parts.map((part) => [`image.${part}`, fills('image')])),
    'image.pullPolicy': 'pullPolicy',
    resources: 'resources',
  };
}

export const POD_ROWS: Rows = same(
  'affinity',
  'nodeSelector',
  'tolerations',
  'priorityClassName',
  'updateStrategy',
  'annotations',
  'podAnnotations',
  'podLabels',
);

export const SECRETS_ROWS: Rows = {
  'secretsNamespace.name': 'secretsNamespace',
  'secretsNamespace.create': 'createSecretsNamespace',
};

/** The keys of a `serviceMonitor` block that all of them have. */
export function monitorRows(onEveryNode: boolean, ...more: string[]): Rows {
  const keys = same('labels', 'annotations', 'interval', 'metricRelabelings', 'relabelings', ...more);
  return {
    ...Object.fromEntries(Object.keys(keys).map((key) => [`serviceMonitor.${key}`, `serviceMonitor.${key}`])),
    ...(onEveryNode && { 'serviceMonitor.relabelings': ifNull('serviceMonitor.relabelings', 'list', []) }),
    'serviceMonitor.enabled': fills('serviceMonitor'),
  };
}

export function dashboardRows(block: string): Rows {
  const ignored = { ignored: 'it shapes the dashboards' };
  return {
    [`${block}.enabled`]: { unused: "Grafana dashboards are not made. Import Cilium's into Grafana", default: false },
    ...Object.fromEntries(
      ['label', 'labelValue', 'namespace', 'annotations'].map((key) => [`${block}.${key}`, ignored]),
    ),
  };
}
