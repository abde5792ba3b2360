import { isList, isMap } from '../../kube/json';
import type { Type } from '../code/types';
import { typeAtKey } from '../lift/kubernetes';

/** Whether TypeScript would take a JSON value, written out, for a type. */
export function fits(value: unknown, type: Type): boolean {
  if (type.kind === 'unknown') return true;
  if (value === null || value === undefined) return type.isOptional === true;
  if (type.kind === 'union') return type.members.some((member) => fits(value, member));
  if (type.kind === 'scalar')
    return type.of.some((kind) => kind === typeof value) && (type.choices?.some((one) => one === value) ?? true);
  if (type.kind === 'list') return isList(value) && value.every((item) => fits(item, type.item));
  return (
    isMap(value) &&
    Object.entries(value).every(([key, item]) => {
      const inner = typeAtKey(type, key);
      return inner !== undefined && fits(item, inner);
    })
  );
}
