/** Objects that were read, on their way into the tree. */
import { Construct } from 'constructs';
import { GroundworkError, suggest, throwIfAny, type Problem } from '../../kube/errors';
import type { Release } from '../../core/release';
import { LoadedManifest, type Origin } from '../../kube/loaded-manifest';
import { Manifest } from '../../kube/manifest';
import { describeObject, groupOf, identityOf, type KubeObject } from '../../kube/object';
import { isBuiltInGroup, isClusterScoped } from '../../kube/scope';
import type { ObjectPattern } from './props';

export interface Loaded extends Origin {
  readonly json: KubeObject;
}

/** Gives an object of a built-in kind its namespace at once, so that it can be found by it. The walk does the rest. */
export function inNamespace<T extends Loaded>(object: T, namespace: string | undefined): T {
  const { json, encrypted } = object;
  if (!namespace || encrypted || json.metadata.namespace) return object;
  if (!isBuiltInGroup(groupOf(json)) || isClusterScoped(json)) return object;
  return { ...object, json: { ...json, metadata: { ...json.metadata, namespace } } };
}

/** The objects that no pattern matches. */
export function omitting<T extends Loaded>(objects: readonly T[], omit: readonly ObjectPattern[], where: string): T[] {
  const problems: Problem[] = [];
  const omitted = new Set<T>();
  omit.forEach((pattern, index) => {
    const matching = objects.filter(({ json }) => matches(pattern, json));
    for (const object of matching) omitted.add(object);
    if (matching.length === 0) problems.push({ where, setting: `omit[${index}]`, message: noMatch(pattern, objects) });
  });
  throwIfAny(problems);
  return objects.filter((object) => !omitted.has(object));
}

function matches({ kind, name = '*', namespace }: ObjectPattern, { kind: own, metadata }: KubeObject): boolean {
  if (kind !== own || (namespace && metadata.namespace && namespace !== metadata.namespace)) return false;
  const parts = name.split('*').map((part) => part.replace(/\W/g, '\\$&'));
  return new RegExp(`^${parts.join('.*')}$`).test(metadata.name);
}

function noMatch({ kind, name = '', namespace }: ObjectPattern, objects: readonly Loaded[]): string {
  const names = objects.filter(({ json }) => json.kind === kind).map(({ json }) => json.metadata.name);
  if (names.length === 0) {
    return `there is no ${kind}. ${suggest(kind, [...new Set(objects.map(({ json }) => json.kind))])}`;
  }
  if (names.includes(name)) return `the ${kind} "${name}" is not in the namespace ${namespace}. Remove the namespace.`;
  return `there is no ${kind} named "${name}". ${suggest(name, names)}`;
}

/** Makes a construct of each object. Two that the API server would store as one are refused. */
export function addObjects(release: Release, objects: readonly Loaded[]): Manifest<KubeObject>[] {
  const places = new Map<string, Loaded>();
  const described = new Set<string>();
  return objects.map((object, index) => {
    const { json, locate, encrypted } = object;
    // It has only a generateName, which the checks report.
    if (!json.metadata.name) return new LoadedManifest(scopeIn(release, `${index}`), json, { locate, encrypted });
    const description = describeObject(json);
    const twin = places.get(identityOf(json));
    if (twin) {
      const other = twin.locate ? `is also at ${twin.locate([])}` : 'is given twice';
      const where = locate?.([]) ?? release.node.path;
      throw new GroundworkError({ where, message: `${description} ${other}. Remove one.` });
    }
    places.set(identityOf(json), object);
    // A construct's id lacks the API group, and two groups may have kinds of one name.
    const group = groupOf(json) || 'core';
    const scope = described.has(description) ? scopeIn(release, group) : release;
    described.add(description);
    return new LoadedManifest(scope, json, { locate, encrypted });
  });
}

function scopeIn(release: Release, id: string): Construct {
  return release.node.tryFindChild(id) ?? new Construct(release, id);
}

/** An object that `Release.object` has found, as one that can be edited. */
export function editable(object: Construct): Manifest<KubeObject> {
  if (Manifest.isManifest(object)) return object as Manifest<KubeObject>;
  throw new GroundworkError({
    where: object.node.path,
    message: 'was added by the program. Change it where it is made.',
  });
}
