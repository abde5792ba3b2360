/** What an owner does to its chart's objects after Helm, as settings and patches of a `RenderedChart`. */
import { isDeepStrictEqual } from 'node:util';
import { hookEventsOf } from '../../../kube/hooks';
import { isList, isMap, valueAt } from '../../../kube/json';
import { typeOf, type KubeObject } from '../../../kube/object';
import type { ObjectPattern } from '../../../sources/files/props';
import { UNSTABLE } from '../../../sources/helm/unstable';
import type { ChartRelease } from '../../../sources/repository';

export type Operation = readonly [method: 'add' | 'replace' | 'remove', path: string, value?: unknown];

export interface Changes {
  readonly omit: readonly ObjectPattern[];
  /** Secrets whose content the chart makes up. */
  readonly generated: readonly string[];
  readonly patches: readonly { readonly object: KubeObject; readonly operations: readonly Operation[] }[];
}

export function isGenerated(object: KubeObject): boolean {
  return typeOf(object) === '/Secret' && JSON.stringify(object).includes(UNSTABLE);
}

/** @param delivered What is left of the chart's objects. */
export function changesTo({ rendered, namespace }: ChartRelease, delivered: readonly KubeObject[]): Changes {
  const own = rendered.filter((object) => hookEventsOf(object).length === 0 && !isGenerated(object));
  const counterpartOf = (object: KubeObject): KubeObject | undefined => {
    const alike = delivered.filter(
      (one) => typeOf(one) === typeOf(object) && one.metadata.name === object.metadata.name,
    );
    return alike.find(({ metadata }) => metadata.namespace === (object.metadata.namespace ?? namespace)) ?? alike[0];
  };
  const missing = own.filter((object) => !counterpartOf(object));
  const omit = missing.map(({ kind, metadata }): ObjectPattern => {
    const isWholeKind =
      missing.filter((one) => one.kind === kind).length > 1 && delivered.every((one) => one.kind !== kind);
    return isWholeKind ? { kind } : { kind, name: metadata.name };
  });
  const patches = own.flatMap((object) => {
    const after = counterpartOf(object);
    if (!after) return [];
    const stated = after.metadata.namespace && (object.metadata.namespace ?? namespace);
    const operations = operationsFor({ ...object, metadata: { ...object.metadata, namespace: stated } }, after, '');
    return operations.length > 0 ? { object, operations } : [];
  });
  return {
    omit: [...new Map(omit.map((pattern) => [JSON.stringify(pattern), pattern])).values()],
    generated: [...new Set(delivered.filter(isGenerated).map(({ metadata }) => metadata.name))],
    patches,
  };
}

function operationsFor(before: unknown, after: unknown, path: string): Operation[] {
  // kustomize drops what is empty.
  const isBlank = (value: unknown): boolean => value === undefined || value === null || isDeepStrictEqual(value, {});
  if (isDeepStrictEqual(before, after) || (isBlank(before) && isBlank(after))) return [];
  if (after === undefined) return [['remove', path]];
  const areAlike =
    (isMap(before) && isMap(after)) || (isList(before) && isList(after) && before.length === after.length);
  if (!areAlike) return [[before === undefined || path === '/metadata/namespace' ? 'add' : 'replace', path, after]];
  return [...new Set([...Object.keys(before), ...Object.keys(after)])].flatMap((key) =>
    operationsFor(
      valueAt(before, [key]),
      valueAt(after, [key]),
      `${path}/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`,
    ),
  );
}
