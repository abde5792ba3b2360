/** Fragments that several of Kube-OVN's kinds share. */
import { kindNames, schema as s, unlessEmpty, type Crd, type CrdVersion } from '../../../kit';
import type { CustomResourceColumnDefinition as Column } from '../../../kube/k8s';

export const GROUP = 'kubeovn.io';

export interface Kind extends Partial<Pick<Crd, 'scope' | 'conversion'>> {
  names: Crd['names'];
  description: string;
  columns?: Column[];
  /** By default the status alone, if it has one. */
  subresources?: CrdVersion['subresources'];
  /** Fields that an object must have. */
  required?: string[];
  /** Limits on the object's name. */
  name?: s.Schema;
  spec: s.Schema;
  status?: s.Schema;
}

/** Names with a dashed singular. */
export function names(kind: string, singular: string, plural: string, ...shortNames: string[]): Crd['names'] {
  return { ...kindNames(kind, plural, unlessEmpty(shortNames)), singular };
}

/** The names of the oldest kinds, which state no list kind. */
export function plainNames(kind: string): Crd['names'] {
  const singular = kind.toLowerCase();
  return { kind, singular, plural: `${singular}s`, shortNames: [singular] };
}

/** Printer columns by heading: the path of a text, or a path and its type. */
export function columns(paths: Record<string, string | [path: string, type: string, priority?: number]>): Column[] {
  return Object.entries(paths).map(([name, column]) => {
    const [jsonPath, type, priority] = typeof column === 'string' ? [column, 'string'] : column;
    return { name, jsonPath, type, priority };
  });
}

export const READY: [string, string] = ['.status.ready', 'boolean'];

function fields(schema: s.Schema, names: string[]): Record<string, s.Schema> {
  return Object.fromEntries(names.map((name) => [name, schema]));
}

export const texts = (...names: string[]): Record<string, s.Schema> => fields(s.string(), names);
export const lists = (...names: string[]): Record<string, s.Schema> => fields(s.strings(), names);
export const switches = (...names: string[]): Record<string, s.Schema> => fields(s.boolean(), names);
export const numbers = (...names: string[]): Record<string, s.Schema> => fields(s.number(), names);

export const rule = (rule: string, message: string): s.Schema => ({ 'x-kubernetes-validations': [{ rule, message }] });

export const immutable = (): s.Schema => rule('self == oldSelf', 'This field is immutable.');

export const requirement = (operator: s.Schema = s.string(), values: s.Schema = s.strings()): s.Schema =>
  s.object({ key: s.string(), operator, values }, { required: ['key', 'operator'] });

export const selector = (matchExpressions: s.Schema = s.array(requirement()), more?: s.Schema): s.Schema => ({
  ...s.object({ matchLabels: s.map(s.string()), matchExpressions }),
  ...more,
});

export const keyedSelector = (): s.Schema => selector(s.keyedList(requirement(), 'key'));

const OCTET = String.raw`(?:[01]?\d{1,2}|2[0-4]\d|25[0-5])`;
const HEXTET = '[0-9A-Fa-f]{1,4}';

/** The pattern of an IPv4 address. */
export const IPV4 = String.raw`(?:${OCTET}\.){3}${OCTET}`;

/** The pattern of an IPv6 address: a form for each number of groups before the `::`. */
export const IPV6 = `(${[
  `((${HEXTET}:){7}(${HEXTET}|:))`,
  `((${HEXTET}:){6}(:${HEXTET}|:))`,
  ...[5, 4, 3, 2, 1].map((before) => `((${HEXTET}:){${before}}(((:${HEXTET}){1,${7 - before}})|:))`),
  `(:(((:${HEXTET}){1,7})|:))`,
].join('|')})`;

export const matching = (...patterns: string[]): s.Schema[] => patterns.map((pattern) => ({ pattern: `^${pattern}$` }));
export const formats = (...names: string[]): s.Schema[] => names.map((format) => ({ format }));

/** An address of each family, in either order. */
export const addressPairs = (): s.Schema[] => matching(`${IPV4},${IPV6}`, `${IPV6},${IPV4}`);
