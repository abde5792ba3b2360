/**
 * A chart's type knows only the keys that the chart declares or plainly reads, and guesses types from defaults. Values
 * that work today must compile all the same, so those that it would refuse are set apart, and the rest stay checked.
 */
import { parsers } from 'prettier/plugins/typescript';
import { listAt, textAt } from '../../../kube/fields';
import { isList, isMap, valueAt } from '../../../kube/json';
import { Code, Unchecked } from '../code';

const KEYWORDS = new Map([
  ['TSStringKeyword', 'string'],
  ['TSNumberKeyword', 'number'],
  ['TSBooleanKeyword', 'boolean'],
]);

/** The syntax tree of the last type that a file exports. */
export async function exportedType(text: string): Promise<unknown> {
  const program: unknown = await Reflect.apply(parsers.typescript.parse, undefined, [text, { filepath: 'values.ts' }]);
  return valueAt(listAt(program, 'body').at(-1), ['declaration', 'typeAnnotation']);
}

/** @param plain The same values without constants in them. */
export function fitted(values: unknown, plain: unknown, type: unknown): unknown {
  const form = formsOf(type).find((one) => textAt(one, 'type') === 'TSTypeLiteral');
  if (!isMap(values) || !form || fits(values, plain, type)) return values;
  const entries = Object.entries(values).map(([key, value]): [string, unknown] => {
    const [inner, own] = [memberOf(form, key), valueAt(plain, [key])];
    const isMendable = isMap(value) && formsOf(inner).some((one) => textAt(one, 'type') === 'TSTypeLiteral');
    return [key, fits(value, own, inner) ? value : isMendable ? fitted(value, own, inner) : new Unchecked(value)];
  });
  return Object.fromEntries(entries);
}

function formsOf(type: unknown): unknown[] {
  return textAt(type, 'type') === 'TSUnionType' ? listAt(type, 'types').flatMap(formsOf) : [type];
}

function memberOf(form: unknown, key: string): unknown {
  const members = listAt(form, 'members');
  const member =
    members.find((one) => (textAt(one, 'key', 'name') ?? textAt(one, 'key', 'value')) === key) ??
    members.find((one) => textAt(one, 'type') === 'TSIndexSignature');
  return valueAt(member, ['typeAnnotation', 'typeAnnotation']);
}

/** In doubt, it does not. */
function fits(value: unknown, plain: unknown, type: unknown): boolean {
  return formsOf(type).some((form) => {
    const kind = textAt(form, 'type') ?? '';
    const below = (key: string | number, inner: unknown): boolean =>
      fits(valueAt(value, [key]), valueAt(plain, [key]), inner);
    if (kind === 'TSUnknownKeyword') return true;
    if (kind === 'TSNullKeyword') return plain === null;
    if (kind === 'TSLiteralType') return !(value instanceof Code) && valueAt(form, ['literal', 'value']) === plain;
    if (kind === 'TSTypeOperator') return fits(value, plain, valueAt(form, ['typeAnnotation']));
    if (kind === 'TSArrayType')
      return isList(value) && value.every((_, index) => below(index, valueAt(form, ['elementType'])));
    if (kind === 'TSTypeLiteral')
      return isMap(value) && Object.keys(value).every((key) => below(key, memberOf(form, key)));
    return KEYWORDS.get(kind) === typeof plain;
  });
}
