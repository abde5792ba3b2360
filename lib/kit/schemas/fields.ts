/** Kubernetes' pod types as current generators embed them in CRDs. These are the parts that several share. */
import * as s from '../../kube/schema';

/** Fields of one type. */
export function each<const Name extends string>(schema: s.Schema, ...names: Name[]): Record<Name, s.Schema> {
  return Object.fromEntries(names.map((name) => [name, schema])) as Record<Name, s.Schema>;
}

export const texts = <const Name extends string>(...names: Name[]): Record<Name, s.Schema> =>
  each(s.string(), ...names);

/** An object of text fields, all required. */
export const pair = (...names: string[]): s.Schema => s.object(texts(...names), { required: names });

export const words = (): s.Schema => s.atomicList(s.string());

/** `LocalObjectReference`, with the fields that a selector adds. */
export const localReference = (fields: Record<string, s.Schema> = {}, more?: s.Schema): s.Schema =>
  s.atomic(s.object<string>({ name: s.string({ default: '' }), ...fields }, more));

/** What the downward API gives, to a variable or to a file. */
export const downwardSources = (): Record<'fieldRef' | 'resourceFieldRef', s.Schema> => ({
  fieldRef: s.atomic(s.object(texts('apiVersion', 'fieldPath'), { required: ['fieldPath'] })),
  resourceFieldRef: s.atomic(
    s.object({ ...texts('containerName', 'resource'), divisor: s.quantity() }, { required: ['resource'] }),
  ),
});
