import type * as z from 'zod';
import { clusterProps, type ClusterProps } from '../../core/cluster-props';
import { conceal } from '../../core/conceal';
import type { Problem } from '../../kube/errors';
import { faultsIn } from '../../core/parse';
import { formatPath } from '../../kube/field-path';
import { schemaAt } from '../../core/shape';
import { deepCopy, isMap, setKey, valueAt, type JsonMap } from '../../kube/json';
import { coerce } from './coerce';
import type { Packaging } from './installations/installation';
import type { Layers } from './layers';
import { BadValue } from './rows';

/** What Helm takes beside the values. */
export interface ReadOptions {
  /** Helm's release name. */
  readonly release?: string;
  /** Helm's `--namespace`. */
  readonly namespace?: string;
  /** The upstream version, as Helm's `--version`. It wins over the version that a file pins. */
  readonly chartVersion?: string;
  /** Makes a key that the chart does not have a warning, since Helm ignores it. */
  readonly ignoreUnknown?: boolean;
  /** Facts that are already known. The values add to them, and win. */
  readonly cluster?: ClusterProps;
  /** For the platform: which releases become plain objects. */
  readonly native?: 'all' | 'extended' | 'none' | readonly string[];
  /** @internal How a product that the input may come from packages charts. */
  readonly _packaging?: Packaging;
}

const FACT = 'cluster';

/** Props and facts while they are being read, with the chart key that each came from. */
export class Draft {
  readonly props: JsonMap = {};
  readonly facts: JsonMap;
  readonly problems: Problem[] = [];
  readonly warnings: Problem[] = [];
  /** Chart keys by setting. */
  readonly origins = new Map<string, string>();

  constructor(
    /** The id of the construct. It starts as the release's name. */
    public id: string,
    readonly options: ReadOptions,
    private readonly schema: z.ZodType,
    private readonly layers: Layers,
  ) {
    this.facts = deepCopy({ ...options.cluster });
  }

  /** All the values, merged. */
  get values(): JsonMap {
    return this.layers.merged;
  }

  /** A chart value by its dotted key: `null` if it was removed, and undefined if it was not given. */
  value(key: string): unknown {
    return this.layers.at(key.split('.'));
  }

  /** What has been read into a setting so far. */
  get(setting: string): unknown {
    const { root, path } = this.target(setting);
    return valueAt(root, path);
  }

  /** Fills a setting from a chart key, or from a flag such as `--namespace`. Undefined leaves it alone. */
  set(setting: string, value: unknown, key: string): void {
    const { root, schema, path } = this.target(setting);
    const coerced = value === undefined ? undefined : coerce(value, schemaAt(schema, path));
    if (coerced === undefined) return;
    this.origins.set(setting, key);
    put(root, path, coerced);
  }

  /** Reads a key that was given through `read`, and records a `BadValue` against it. */
  read<T>(key: string, read: (value: unknown) => T): T | undefined {
    const value = this.value(key);
    try {
      return value === undefined ? undefined : read(value);
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      this.refuse(key, error.message);
      return undefined;
    }
  }

  refuse(key: string, message: string): void {
    this.problems.push(this.problemAt(key.split('.'), message));
  }

  warn(key: string, message: string): void {
    this.warnings.push(this.problemAt(key.split('.'), message));
  }

  problemAt(keyPath: readonly PropertyKey[], message: string): Problem {
    const concealed = conceal(message, this.layers.at([]), keyPath);
    return { where: this.layers.locate(keyPath) ?? '', setting: formatPath(keyPath), message: concealed };
  }

  /** A problem with a setting, in the terms of the values that it came from. */
  trace(path: readonly PropertyKey[], message: string): Problem {
    for (let length = path.length; length > 0; length--) {
      const key = this.origins.get(path.slice(0, length).map(String).join('.'));
      if (key !== undefined) return this.problemAt([...key.split('.'), ...path.slice(length)], message);
    }
    return { where: '', setting: formatPath(path), message };
  }

  /** Every problem so far, and what the schemas say of the result. */
  validate(): Problem[] {
    const faults = [
      ...faultsIn(this.schema, this.props).map(({ path, message }) => this.trace(path, message)),
      ...faultsIn(clusterProps, this.facts).map(({ path, message }) => this.trace([FACT, ...path], message)),
    ];
    // A key that was refused leaves its prop missing, which is the same mistake.
    const refused = new Set(this.problems.map(({ setting }) => setting));
    return [...this.problems, ...faults.filter(({ setting }) => !refused.has(setting))];
  }

  private target(setting: string): { root: JsonMap; schema: z.ZodType; path: string[] } {
    const path = setting.split('.');
    return path[0] === FACT
      ? { root: this.facts, schema: clusterProps, path: path.slice(1) }
      : { root: this.props, schema: this.schema, path };
  }
}

function put(map: JsonMap, [key = '', ...rest]: readonly string[], value: unknown): void {
  if (rest.length === 0) return setKey(map, key, value);
  const existing = valueAt(map, [key]);
  const child = isMap(existing) ? existing : {};
  setKey(map, key, child);
  put(child, rest, value);
}
