import { isList, isMap } from '../../../kube/json';
import type { Schema } from '../../../kube/schema';

/** Whether the keywords that the walker follows have their proper form. */
export function isSchema(value: unknown): value is Schema {
  if (!isMap(value)) return false;
  const { properties, items, not, additionalProperties: others, 'x-kubernetes-validations': validations } = value;
  return (
    [value.required, value.enum, value['x-kubernetes-list-map-keys']].every((list) => !list || isList(list)) &&
    [value.allOf, value.anyOf, value.oneOf].every((list) => !list || (isList(list) && list.every(isSchema))) &&
    (!validations || (isList(validations) && validations.every((one) => isMap(one) && typeof one.rule === 'string'))) &&
    (!properties || (isMap(properties) && Object.values(properties).every(isSchema))) &&
    (!items || isSchema(items)) &&
    (!not || isSchema(not)) &&
    (others === undefined || typeof others === 'boolean' || isSchema(others))
  );
}
