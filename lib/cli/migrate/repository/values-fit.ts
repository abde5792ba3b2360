/**
 * A chart's type knows only the keys that the chart declares or plainly reads, and guesses types from defaults. Values
 * that work today must compile all the same, so those that it would refuse are set apart, and the rest stay checked.
 */
import { parsers } from 'prettier/plugins/typescript';
import { listAt, textAt } from '../../../kube/fields';
import { isList, isMap, valueAt } from '../../../kube/json';
import { NEWEST_KUBERNETES } from '../../../kube/version';
import { catalogueFor } from '../../../review/checks/schema/catalogue';
import { Code, Unchecked } from '../code';

/** One member of a union. A type of which nothing is understood has none, so in doubt a value does not fit. */
interface Form {
  /** Whether it takes a value whole. `isConstant` if the program has the value from a variable. */
  readonly takes?: (plain: unknown, isConstant: boolean) => boolean;
  readonly items?: () => Form[];
  readonly member?: (key: string) => Form[];
}

const scalar = (...types: string[]): Form => ({ takes: (plain) => types.includes(typeof plain) });
const NULL: Form = { takes: (plain) => plain === null };
const ANY: Form = { takes: () => true };
const KEYWORDS = new Map([
  ['TSStringKeyword', scalar('string')],
  ['TSNumberKeyword', scalar('number')],
  ['TSBooleanKeyword', scalar('boolean')],
  ['TSNullKeyword', NULL],
  ['TSUnknownKeyword', ANY],
]);

/**
 * @param plain The same values without constants in them.
 * @param typeFile The text of the chart's `.values.ts`.
 */
export async function fitted(values: unknown, plain: unknown, typeFile: string): Promise<unknown> {
  const program: unknown = await Reflect.apply(parsers.typescript.parse, undefined, [
    typeFile,
    { filepath: 'values.ts' },
  ]);
  return setApart(values, plain, formsOf(valueAt(listAt(program, 'body').at(-1), ['declaration', 'typeAnnotation'])));
}

function setApart(value: unknown, plain: unknown, forms: readonly Form[]): unknown {
  if (fits(value, plain, forms)) return value;
  const member = forms.find((form) => form.member)?.member;
  if (!isMap(value) || !member) return new Unchecked(value);
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, setApart(item, valueAt(plain, [key]), member(key))]),
  );
}

function fits(value: unknown, plain: unknown, forms: readonly Form[]): boolean {
  const below = (key: string | number, inner: readonly Form[]): boolean =>
    fits(valueAt(value, [key]), valueAt(plain, [key]), inner);
  return forms.some(({ takes, items, member }) => {
    if (items) return isList(value) && value.every((_, index) => below(index, items()));
    if (member) return isMap(value) && Object.keys(value).every((key) => below(key, member(key)));
    return takes?.(plain, value instanceof Code);
  });
}

/** @param node Of the type's syntax tree. */
function formsOf(node: unknown): Form[] {
  const at = (...path: (string | number)[]): Form[] => formsOf(valueAt(node, path));
  const kind = textAt(node, 'type') ?? '';
  switch (kind) {
    case 'TSUnionType':
      return listAt(node, 'types').flatMap(formsOf);
    case 'TSIntersectionType': {
      // The generated ones join maps, of which the first that has a key says its type.
      const parts = listAt(node, 'types').flatMap(formsOf);
      return [
        { member: (key) => parts.map((part) => part.member?.(key) ?? []).find(({ length }) => length > 0) ?? [] },
      ];
    }
    case 'TSTypeOperator':
      return at('typeAnnotation');
    case 'TSArrayType':
      return [{ items: () => at('elementType') }];
    case 'TSLiteralType':
      return [{ takes: (plain, isConstant) => !isConstant && valueAt(node, ['literal', 'value']) === plain }];
    case 'TSTypeLiteral':
      return [{ member: (key) => formsOf(memberOf(node, key)) }];
    case 'TSTypeReference':
      if (textAt(node, 'typeName', 'left', 'name') === 'k8s') {
        return formsOfSchema(
          catalogueFor(NEWEST_KUBERNETES).type(`core.v1.${textAt(node, 'typeName', 'right', 'name')}`),
        );
      }
      return ['Part', 'Omit'].includes(textAt(node, 'typeName', 'name') ?? '') ? at('typeArguments', 'params', 0) : [];
    default:
      return [KEYWORDS.get(kind) ?? []].flat();
  }
}

function memberOf(literal: unknown, key: string): unknown {
  const members = listAt(literal, 'members');
  const member =
    members.find((one) => (textAt(one, 'key', 'name') ?? textAt(one, 'key', 'value')) === key) ??
    members.find((one) => textAt(one, 'type') === 'TSIndexSignature');
  return valueAt(member, ['typeAnnotation', 'typeAnnotation']);
}

/** Kubernetes' types are generated from these schemas. In values, any field may be null and an entry of a map a number. */
function formsOfSchema(schema: unknown): Form[] {
  const [type, others] = [textAt(schema, 'type'), valueAt(schema, ['additionalProperties'])];
  const member = (key: string): Form[] => {
    const field = valueAt(schema, ['properties', key]);
    if (field) return [...formsOfSchema(field), NULL];
    return others ? [...formsOfSchema(others), scalar('number'), NULL] : [];
  };
  if (type === 'object') return [{ member }];
  if (type === 'array') return [{ items: () => formsOfSchema(valueAt(schema, ['items'])) }];
  if (valueAt(schema, ['x-kubernetes-int-or-string'])) return [scalar('string', 'number')];
  return [scalar(type === 'integer' ? 'number' : (type ?? 'string'))];
}
