import { GroundworkError, suggest } from '../kube/errors';
import type { KindTypes } from '../kube/kind-types';
import type { Complete } from '../kube/manifest';
import { qualifiedKind, type KubeObject } from '../kube/object';
import { objectsOf, type Testable } from './cluster';

/** The one final object of a kind and name. It throws if there is none, or more than one. */
export function findObject<Kind extends keyof KindTypes>(
  subject: Testable,
  kind: Kind,
  name: string,
  namespace?: string,
): Complete<KindTypes[Kind]>;
/** Any other kind, alone or with its group (`StatefulSet.apps.kruise.io`), as the type that you name. */
export function findObject<T extends object = KubeObject>(
  subject: Testable,
  kind: string,
  name: string,
  namespace?: string,
): Complete<T>;
export function findObject(subject: Testable, kind: string, name: string, namespace?: string): object {
  const objects = objectsOf(subject);
  const ofKind = objects.filter((object) => object.kind === kind || qualifiedKind(object) === kind);
  const named = ofKind.filter(({ metadata }) => metadata.name === name);
  const [found, ...others] = named.filter(
    ({ metadata }) => namespace === undefined || metadata.namespace === namespace,
  );
  if (found && others.length === 0) return found;

  let message = `there is no ${kind} named "${name}"${namespace === undefined ? '' : ` in ${namespace}`}.`;
  if (found) message = `more than one ${kind} is named "${name}". Give its namespace, or its kind's group.`;
  if (named.length > 0) message += ` There is: ${named.map(placeOf).join(', ')}.`;
  else if (ofKind.length > 0) message += ` ${suggest(name, [...new Set(ofKind.map(({ metadata }) => metadata.name))])}`;
  else if (objects.length > 0) message += ` ${suggest(kind, [...new Set(objects.map((object) => object.kind))])}`;
  throw new GroundworkError({ where: '', message });
}

function placeOf(object: KubeObject): string {
  return `${qualifiedKind(object)} in ${object.metadata.namespace ?? 'no namespace'}`;
}
