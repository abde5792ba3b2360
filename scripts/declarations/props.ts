/**
 * Spells out a props type that is derived from its schema. zod's own types have no names for an error to show, no
 * `@default`, and refuse `readonly` lists.
 */
import { dirname, relative } from 'node:path';
import ts from 'typescript';
import type * as z from 'zod';
import { alternatives, availability, defaultOf, elementOf, fieldsOf } from '../../lib/core/shape';
import { listVersions } from '../../lib/core/versions';
import { isMap } from '../../lib/kube/json';
import { isOurs } from '../compiler';
import { commonNameOf } from '../docs/common-props';

type Schema = z.core.$ZodType | undefined;

const READONLY = `type ReadonlyLists<T> = { [Key in keyof T]: ReadonlyValue<T[Key]> };
type ReadonlyValue<T> = T extends (infer Item)[] ? readonly ReadonlyValue<Item>[] : T extends object ? ReadonlyLists<T> : T;`;

const capitalized = (word: string): string =>
  word.replace(/(?:^|\W+)(\w)/g, (_, letter: string) => letter.toUpperCase());

/** The interface of `root`, and one for each group inside it. */
export function spellOut(checker: ts.TypeChecker, root: ts.InterfaceDeclaration, rootSchema: z.ZodType): string {
  const prefix = root.name.text.replace(/Props$/, '');
  const interfaces = new Map<string, string>();
  const names = new Map<string, string>();
  const parts: string[] = [];

  function typeText(type: ts.Type, schema: Schema, name: string, meaning: string = ''): string {
    if (type.isUnion()) {
      const members = type.types.map((member) => typeText(member, schema, name, meaning));
      return [...new Set(members)]
        .sort((a, b) => Number(a === 'undefined') - Number(b === 'undefined'))
        .join(' | ')
        .replace('false | true', 'boolean');
    }
    const isObject = ({ flags }: ts.Type): boolean => (flags & ts.TypeFlags.Object) !== 0;
    if (!(type.isIntersection() ? type.types.every(isObject) : isObject(type))) return checker.typeToString(type);
    const element = schema && elementOf(schema);
    const item = checker.isArrayLikeType(type) && type.getNumberIndexType();
    if (item) return `ReadonlyArray<${typeText(item, element, `${name}Item`)}>`;
    const named = referenceTo(type);
    if (named) return named;
    const value = type.getStringIndexType();
    if (value) return `Record<string, ${typeText(value, element, `${name}Entry`)}>`;
    const [signature] = type.getCallSignatures();
    if (signature) return `(${functionText(signature, name)})`;
    const common = schema && alternatives(schema).map(commonNameOf).find(Boolean);
    const groupName = common ? prefix + capitalized(common) : name;
    return interfaceFor(bodyOf(type, schema, groupName, meaning), groupName);
  }

  function functionText(signature: ts.Signature, name: string): string {
    const parameters = signature.parameters.map(
      (one) => `${one.name}: ${typeText(checker.getTypeOfSymbol(one), undefined, name + capitalized(one.name))}`,
    );
    return `(${parameters.join(', ')}) => ${typeText(signature.getReturnType(), undefined, `${name}Result`)}`;
  }

  /** A type that has a name already is imported from where it is declared. */
  function referenceTo(type: ts.Type): string | undefined {
    const symbol = type.aliasSymbol && !type.aliasTypeArguments ? type.aliasSymbol : type.getSymbol();
    const [declaration] = symbol?.declarations ?? [];
    if (!symbol || !declaration || symbol.name.startsWith('__')) return undefined;
    if (!(ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Export)) return undefined;
    const file = declaration.getSourceFile().fileName;
    const path = `./${relative(dirname(root.getSourceFile().fileName), file).replace(/\.ts$/, '')}`;
    const reference = `import('${isOurs(symbol) ? path : /.*node_modules\/([^/]+)/.exec(file)?.[1]}').${symbol.name}`;
    return file.includes('/kube/k8s/') && hasLists(type) ? `ReadonlyLists<${reference}>` : reference;
  }

  function hasLists(type: ts.Type): boolean {
    if (type.isUnion()) return type.types.some(hasLists);
    if (!(type.flags & ts.TypeFlags.Object)) return false;
    return checker.isArrayType(type) || type.getProperties().some((one) => hasLists(checker.getTypeOfSymbol(one)));
  }

  function bodyOf(type: ts.Type, schema: Schema, name: string, outer: string = ''): string {
    const fields = type.getProperties();
    const keys = fields.map((field) => field.name);
    // Of several forms, the one with these keys has the right defaults.
    const form = schema && alternatives(schema).find((one) => keys.every((key) => fieldsOf(one).has(key)));
    const lines = fields.map((field) => {
      const inner = form ? fieldsOf(form).get(field.name) : schema && elementOf(schema);
      // The keys of a mapped type have no comments, and mean what the map's comment says.
      const meaning = field.declarations?.length ? meaningOf(field) : outer;
      const text = typeText(checker.getTypeOfSymbol(field), inner, name + capitalized(field.name), meaning);
      const isOptional = (field.flags & ts.SymbolFlags.Optional) !== 0;
      const comment = commentOn(meaning, inner, isOptional);
      const key = /^[a-z]\w*$/i.test(field.name) ? field.name : JSON.stringify(field.name);
      return `${comment}\n${key}${isOptional ? '?' : ''}: ${text};`.replace(/^/gm, '  ');
    });
    return `{\n${lines.join('\n')}\n}`;
  }

  function meaningOf(field: ts.Symbol): string {
    // A prop that is shared as it is, such as `release`, has the comment of its schema.
    const [declaration] = field.declarations ?? [];
    const shared = checker.getShorthandAssignmentValueSymbol(declaration);
    const origin = shared && shared.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(shared) : shared;
    const comments = [field, origin].map((one) => ts.displayPartsToString(one?.getDocumentationComment(checker)));
    return (comments.find(Boolean) ?? '').replace(/\s+/g, ' ');
  }

  function commentOn(text: string, schema: Schema, isOptional: boolean): string {
    const [, meaning = text, stated] = /^(.+) By default,? ((?:(?!\. ).)+)\.$/.exec(text) ?? [];
    const versions = schema && availability.get(schema);
    const value = schema && defaultOf(schema);
    const isEmptyGroup = schema && fieldsOf(schema).size > 0 && isMap(value) && Object.keys(value).length === 0;
    const standard = isEmptyGroup ? '- the default of each field' : (JSON.stringify(value) ?? '- not set');
    const lines = [
      versions ? `${meaning} Only in ${listVersions(versions)}.` : meaning,
      ...(isOptional ? [`@default ${stated ? `- ${stated}` : standard}`] : []),
    ];
    return `/**\n${lines.map((line) => ` * ${line.replaceAll('*/', '*\\/')}`).join('\n')}\n */`;
  }

  /** Groups that read the same are one interface. The forms of one prop are numbered. */
  function interfaceFor(body: string, wanted: string): string {
    const known = names.get(body);
    if (known) return known;
    let name = `${wanted}Props`;
    for (let form = 2; interfaces.has(name) || name === root.name.text; form++) name = `${wanted}Form${form}Props`;
    interfaces.set(name, body);
    names.set(body, name);
    parts.push(`export interface ${name} ${body}`);
    return name;
  }

  const body = bodyOf(checker.getTypeAtLocation(root), rootSchema, prefix);
  const text = [`export interface ${root.name.text} ${body}`, ...parts].join('\n');
  return text.includes('ReadonlyLists<') ? `${text}\n${READONLY}\nexport {};` : text;
}
