/** The keys that a chart's values can have: those that it declares, and those that its templates read. */
import { entriesAt, listAt, textAt } from '../../kube/fields';
import { isMap, valueAt } from '../../kube/json';
import { dependenciesOf, isLibrary, type Chart } from './chart';
import type { TemplateFacts } from './templates';

export class ValueKey {
  readonly keys = new Map<string, ValueKey>();
  /** A map with keys of the user's choice. */
  isFreeForm = false;
  /** It goes whole to a function, so it may have keys that we cannot see. */
  isPassed = false;
  default?: unknown;
  /** What the chart's JSON schemas say of it. */
  readonly schemas: unknown[] = [];

  /** The key at a path, which is added if it is new. */
  at(path: readonly string[]): ValueKey {
    return path.reduce<ValueKey>((parent, name) => {
      const key = parent.keys.get(name) ?? new ValueKey();
      parent.keys.set(name, key);
      return key;
    }, this);
  }

  /** The dotted paths of all keys below. */
  paths(): string[] {
    return [...this.keys].flatMap(([name, key]) => [name, ...key.paths().map((path) => `${name}.${path}`)]);
  }
}

export function valueKeysOf(chart: Chart): ValueKey {
  const root = new ValueKey();
  addChart(root, chart, root);
  return root;
}

function addChart(own: ValueKey, chart: Chart, root: ValueKey): void {
  for (const subchart of chart.subcharts) addChart(isLibrary(subchart) ? own : own.at([subchart.name]), subchart, root);
  // What is `global` in a subchart comes from the top.
  const globals = own === root ? undefined : root;
  addDefaults(own, chart.defaults);
  addSchema(own, chart.schema, chart.schema, []);
  addReads(own, chart.templates.reads);
  if (globals && own.keys.has('global')) copyKeys(own.at(['global']), globals.at(['global']));

  for (const dependency of dependenciesOf(chart)) {
    for (const condition of textAt(dependency, 'condition')?.split(',') ?? []) own.at(condition.trim().split('.'));
    for (const tag of listAt(dependency, 'tags')) root.at(['tags', String(tag)]);
  }
}

export function addReads(own: ValueKey, reads: TemplateFacts['reads']): void {
  for (const { path, use } of reads) {
    const key = own.at(path);
    if (use === 'written') key.isFreeForm = true;
    // Charts hand all their values to their helpers, which then read them by name.
    if (use === 'passed' && path.length > 0) key.isPassed = true;
  }
}

function addDefaults(parent: ValueKey, defaults: unknown): void {
  for (const [name, value] of entriesAt(defaults)) {
    const key = parent.at([name]);
    key.default = value;
    if (entriesAt(value).length === 0) key.isFreeForm = true;
    addDefaults(key, value);
  }
}

function addSchema(key: ValueKey, schema: unknown, whole: unknown, followed: readonly string[]): void {
  if (!isMap(schema)) return;
  key.schemas.push(schema);
  const reference = textAt(schema, '$ref');
  if (reference?.startsWith('#/') && !followed.includes(reference)) {
    addSchema(key, valueAt(whole, reference.split('/').slice(1)), whole, [...followed, reference]);
  } else if (reference !== undefined) key.isFreeForm = true;
  if (isMap(schema.additionalProperties) || schema.patternProperties) key.isFreeForm = true;
  for (const [name, inner] of entriesAt(schema, 'properties')) addSchema(key.at([name]), inner, whole, followed);
  for (const form of ['allOf', 'anyOf', 'oneOf'].flatMap((list) => listAt(schema, list))) {
    addSchema(key, form, whole, followed);
  }
}

function copyKeys(from: ValueKey, to: ValueKey): void {
  to.isFreeForm ||= from.isFreeForm && from.keys.size === 0;
  to.isPassed ||= from.isPassed;
  for (const [name, key] of from.keys) {
    copyKeys(key, to.at([name]));
    to.at([name]).isFreeForm ||= key.isFreeForm;
  }
}
