/** values.ts: the types of a chart's values, with their comments, and the defaults. */
import { textAt } from '../../kube/fields';
import { isMap, valueAt } from '../../kube/json';
import { docComment, jsonLiteral, memberName } from '../code/literals';
import { exportedType, exportedValue, runtimeType } from '../code/references';
import { bareCode, type StructType } from '../code/types';
import type { ChartModule } from '../program/modules';
import type { ValueNode } from './node';

const LONGEST_DEFAULT = 100;

export function valuesDeclarations({ folder, chart, contextType }: ChartModule, nodes: readonly ValueNode[]): string[] {
  const values = exportedType(`${folder}values`, 'Values');
  const defaults = `${exportedValue(`${folder}values`, 'defaults')}: ${runtimeType('Overrides')}<${values}>`;
  return [
    `${docComment('What the templates are given.')}export type ${contextType} = ${runtimeType('Context')}<${values}>;`,
    ...nodes.flatMap((node) => (node.struct ? interfaceOf(node, node.struct) : [])),
    `export const ${defaults} = ${jsonLiteral(chart.defaults)};`,
  ];
}

function interfaceOf(node: ValueNode, { name, fields, isOpen }: StructType): string {
  const members = [...fields].map(([key, type]) => {
    const child = node.key(key);
    return `${docComment(descriptionOf(child))}${memberName(key)}${type.isOptional ? '?' : ''}: ${bareCode(type)};`;
  });
  return `export interface ${name} {\n${[...members, ...(isOpen ? ['[key: string]: unknown;'] : [])].join('\n')}\n}`;
}

function descriptionOf(node: ValueNode): string {
  const described = node.schemas.map((schema) => textAt(schema, 'description')).find(Boolean);
  const text = (node.comment ?? described ?? '').trimEnd();
  if (node.default === undefined || node.default === null || (node.struct && isMap(node.default))) return text;
  const json = JSON.stringify(node.default);
  return `${text}\n@default ${json.length > LONGEST_DEFAULT ? '- see `defaults`' : json}`;
}

/** What lets the runtime tell a misspelt key: those without a default, and the maps that take any. */
export function keyFacts({ values, chart }: ChartModule): { otherKeys: string[]; openMaps: string[] } {
  const [otherKeys, openMaps]: [string[], string[]] = [[], []];
  const visit = (node: ValueNode, path: readonly string[]): void => {
    const isDeclared = path.length === 0 || valueAt(chart.defaults, path) !== undefined;
    if (node.struct && !node.struct.isOpen) {
      for (const [key, child] of node.keys) {
        const isOthers = child.folder !== undefined || (key === 'global' && path.length === 0);
        if (!isOthers) visit(child, [...path, key]);
      }
    } else if ((node.keys.size > 0 || node.items) && isMap(valueAt(chart.defaults, path)))
      openMaps.push(path.join('.'));
    else if (!isDeclared) otherKeys.push(path.join('.'));
  };
  visit(values, []);
  return { otherKeys, openMaps };
}

/** How many values there are that are no maps of others, and how many of those have a type. */
export function countValues(nodes: readonly ValueNode[]): { all: number; typed: number } {
  const leaves = nodes.flatMap((node) => [...node.keys.values()].filter(({ struct }) => !struct));
  return { all: leaves.length, typed: leaves.filter(({ type }) => type?.kind !== 'unknown').length };
}
