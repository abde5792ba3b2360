import { isList, isMap, valueAt } from './json';

/** Whether labels satisfy a label selector. An absent or empty selector matches everything. */
export function selects(selector: unknown, labels: unknown): boolean {
  const wanted = valueAt(selector, ['matchLabels']);
  const expressions = valueAt(selector, ['matchExpressions']);
  return (
    (!isMap(wanted) || Object.entries(wanted).every(([key, value]) => valueAt(labels, [key]) === value)) &&
    (!isList(expressions) || expressions.every((expression) => satisfies(expression, labels)))
  );
}

function satisfies(expression: unknown, labels: unknown): boolean {
  const value = valueAt(labels, [String(valueAt(expression, ['key']))]);
  const values = valueAt(expression, ['values']);
  const listed = isList(values) && values.includes(value);
  switch (valueAt(expression, ['operator'])) {
    case 'In':
      return listed;
    case 'NotIn':
      return !listed;
    case 'Exists':
      return value !== undefined;
    case 'DoesNotExist':
      return value === undefined;
    default:
      return false;
  }
}
