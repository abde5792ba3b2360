import { isMap } from '../../../kube/json';
import { entryOf, goTypeOf, isNil, refuse, typeOf } from './values';

/** Go's `.a.b`. It is nil for a nil `value`, but refuses nil further on. Methods are called without arguments. */
export function field(value: unknown, ...names: string[]): unknown {
  return isNil(value) ? undefined : names.reduce<unknown>((holder, name) => method(holder, name), value);
}

/** Go's `.Name arguments`, such as `.Files.Get "a.txt"`. */
export function method(holder: unknown, name: string, ...args: unknown[]): unknown {
  if (isNil(holder)) refuse(`cannot read "${name}" of a value that is not set`);
  const type = goTypeOf(holder);
  if (type?.methods && Object.hasOwn(type.methods, name)) return type.methods[name]?.(...args);
  if (!isMap(holder) || args.length > 0 || (type && type.kind !== 'map' && !Object.hasOwn(holder, name))) {
    refuse(`a ${typeOf(holder)} has no ${args.length > 0 ? 'method' : 'field'} "${name}"`);
  }
  // The one method of `.Values` that charts call.
  return name === 'AsMap' ? holder : entryOf(holder, name);
}
