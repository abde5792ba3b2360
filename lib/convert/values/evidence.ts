/** What a chart says of its values outside its templates: defaults, comments, schema and examples. */
import { entriesAt, listAt, textAt } from '../../kube/fields';
import { isList, isMap, valueAt, type JsonMap } from '../../kube/json';
import type { ChartModule } from '../program/modules';
import { commentsOf } from './comments';
import type { ValueNode } from './node';

export function addEvidence(modules: readonly ChartModule[], examples: readonly JsonMap[]): void {
  const root = modules[0]?.values;
  // A parent's defaults go over its subcharts'.
  for (const { chart, values } of modules.toReversed()) {
    addSample(values, chart.defaults, true);
    addSchema(values, chart.schema, chart.schema, []);
    for (const [path, comment] of commentsOf(chart.valuesText)) {
      const node = path.reduce<ValueNode | undefined>((parent, key) => parent?.keys.get(key), values);
      if (node) node.comment = comment;
    }
    // `tpl` may be given a default or a file.
    const files = [...chart.files].flatMap(([path, bytes]) => (/\.md$|^crds\//i.test(path) ? [] : bytes.toString()));
    for (const text of [JSON.stringify(chart.defaults), ...files]) {
      for (const [, path = ''] of text.matchAll(/\.Values\.(\w+(?:\.\w+)*)/g)) at(values, path).uses.add('whole');
    }
    for (const dependency of listAt(chart.metadata, 'dependencies')) {
      const tags = listAt(dependency, 'tags').flatMap((tag) => root?.key('tags').key(String(tag)) ?? []);
      const conditions = (textAt(dependency, 'condition')?.split(',') ?? []).map((path) => at(values, path.trim()));
      for (const node of [...tags, ...conditions]) node.uses.add('boolean');
      if (listAt(dependency, 'import-values').length > 0) values.uses.add('whole');
    }
  }
  for (const example of examples) if (root) addSample(root, example, false);
}

function at(root: ValueNode, path: string): ValueNode {
  return path.split('.').reduce((node, key) => node.key(key), root);
}

export function addSample(node: ValueNode, value: unknown, isDefault: boolean): void {
  node.samples.push(value);
  if (isDefault) node.default = value;
  if (isList(value)) for (const item of value) addSample(node.item(), item, false);
  for (const [key, inner] of entriesAt(value)) addSample(node.key(key), inner, isDefault);
}

/** `followed` are the references that led here: one that leads back to itself is left open. */
function addSchema(node: ValueNode, schema: unknown, whole: unknown, followed: readonly string[]): void {
  if (!isMap(schema)) return;
  node.schemas.push(schema);
  const reference = textAt(schema, '$ref');
  if (reference?.startsWith('#/') && !followed.includes(reference) && followed.length < 5) {
    addSchema(node, valueAt(whole, reference.split('/').slice(1)), whole, [...followed, reference]);
  } else if (reference !== undefined) node.uses.add('whole');
  for (const [name, inner] of entriesAt(schema, 'properties')) addSchema(node.key(name), inner, whole, followed);
  for (const inner of [
    schema.items,
    schema.additionalProperties,
    ...entriesAt(schema, 'patternProperties').map(([, one]) => one),
  ]) {
    if (isMap(inner)) addSchema(node.item(), inner, whole, followed);
  }
  for (const form of ['allOf', 'anyOf', 'oneOf'].flatMap((list) => listAt(schema, list)))
    addSchema(node, form, whole, followed);
}
