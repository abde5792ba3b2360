import ts from 'typescript';
import * as z from 'zod';
import { alternatives, availability, containers, defaultOf, elementOf, fieldsOf, typesOf } from '../../lib/core/shape';
import { listVersions } from '../../lib/core/versions';
import { isMap } from '../../lib/kube/json';
import { armsOf, choicesOf, type Arm } from './arms';
import { COMMON_PAGE, commonNameOf } from './common-props';
import { code, table } from './markdown';

type Schema = z.core.$ZodType;

/** A field, and the arms of its parent that have it. */
interface Field {
  name: string;
  schema: Schema;
  symbols: ts.Symbol[];
  arms: Arm[];
}

const MAX_LISTED_CHOICES = 12;

/**
 * A row for each prop: its type and default from the schema, and its comment from the compiler. A group is spelt out
 * once, where it first appears. `toDocs` leads from the page's folder to docs/.
 */
export function propsTable(checker: ts.TypeChecker, schema: Schema, type: ts.Type, toDocs: string): string {
  const firstSeenAt = new Map<Schema, string>();

  function groupText(form: Schema): string {
    const [common, earlier] = [commonNameOf(form), firstSeenAt.get(form)];
    if (common) return `[${common}](${toDocs}${COMMON_PAGE}#${common})`;
    return earlier === undefined ? 'group' : `as ${code(earlier)}`;
  }

  function rowsBelow(parent: Schema, types: readonly ts.Type[], path: string): string[][] {
    const arms = armsOf(checker, parent, types);
    if (path !== '' && arms.every(({ group }) => commonNameOf(group) ?? firstSeenAt.has(group))) return [];
    for (const { group } of arms) firstSeenAt.set(group, path);
    return fieldsIn(arms).flatMap((field) => {
      // The field that tells the arms apart needs no note: its value names the arm.
      const applies = field.arms.length === arms.length || field.arms[0]?.tag === field.name;
      const condition = applies ? [] : [`With ${field.arms.map(({ label }) => label).join(' or ')}.`];
      return rowsOf(field, path === '' ? field.name : `${path}.${field.name}`, condition);
    });
  }

  function rowsOf({ schema: field, symbols }: Field, path: string, condition: string[]): string[][] {
    const types = symbols.map((symbol) => checker.getTypeOfSymbol(symbol));
    const element = elementOf(field);
    const meaning = [...condition, ...meaningOf(checker, field, symbols)].join(' ').trim();
    return [
      [code(path), typeText(field, groupText), defaultText(field), meaning],
      ...rowsBelow(field, types, path),
      ...(element ? rowsBelow(element, types, path + (typesOf(field).includes('list') ? '[]' : '.*')) : []),
    ];
  }

  return table(['Prop', 'Type', 'Default', 'Meaning'], rowsBelow(schema, [type], ''));
}

/** The field that picks the arm comes first, then what several arms share, then what each has alone. */
function fieldsIn(arms: readonly Arm[]): Field[] {
  const fields: Field[] = [];
  for (const arm of arms) {
    for (const [name, schema] of fieldsOf(arm.group)) {
      const symbols = arm.symbols.filter((symbol) => symbol.name === name);
      const same = fields.find((field) => field.name === name && field.schema === schema);
      if (same) same.arms.push(arm);
      else fields.push({ name, schema, symbols, arms: [arm] });
    }
  }
  const rank = (field: Field): number => (field.arms[0]?.tag === field.name ? arms.length + 1 : field.arms.length);
  return arms.length > 1 ? fields.sort((a, b) => rank(b) - rank(a)) : fields;
}

function meaningOf(checker: ts.TypeChecker, field: Schema, symbols: readonly ts.Symbol[]): string[] {
  const comments = symbols.map((symbol) => ts.displayPartsToString(symbol.getDocumentationComment(checker)));
  const deprecations = symbols
    .flatMap((symbol) => symbol.getJsDocTags(checker))
    .filter(({ name }) => name === 'deprecated')
    .map(({ text }) => `Deprecated. ${ts.displayPartsToString(text)}`);
  const versions = availability.get(field);
  return [...new Set([...comments, ...deprecations]), ...(versions ? [`Only in ${listVersions(versions)}.`] : [])];
}

function typeText(schema: Schema, groupText: (form: Schema) => string): string {
  const formText = (form: Schema): string => {
    const choices = choicesOf(form);
    if (choices.length > MAX_LISTED_CHOICES) return `one of ${choices.length} names`;
    if (choices.length > 0) return choices.map(code).join(', ');
    const element = elementOf(form);
    if (element) {
      const inner = typeText(element, groupText);
      return `${form instanceof z.ZodArray ? 'list' : 'map'} of ${inner.includes(' or ') ? `(${inner})` : inner}`;
    }
    const fragment = containers.get(form)?.fragment;
    if (fragment) return code(fragment);
    if (form instanceof z.ZodNull) return code('null');
    return form instanceof z.ZodObject ? groupText(form) : (typesOf(form)[0] ?? 'object');
  };
  return [...new Set(alternatives(schema).map(formText))].join(' or ');
}

function defaultText(schema: Schema): string {
  const value = defaultOf(schema);
  if (value === undefined) return schema._zod.optin === undefined ? 'required' : '';
  const emptyGroup = fieldsOf(schema).size > 0 && isMap(value) && Object.keys(value).length === 0;
  return emptyGroup ? '' : code(JSON.stringify(value));
}
