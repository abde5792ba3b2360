import { entriesAt, listAt, textAt } from '../../kube/fields';
import { deepCopy, isMap, valueAt } from '../../kube/json';
import { groupOf, identityOf, podTemplatePath, typeOf, type KubeObject } from '../../kube/object';
import { isBuiltInGroup, isClusterScoped } from '../../kube/scope';
import { visitScalars } from '../../kube/secrets';
import { CRD } from '../../kube/well-known';
import { inNamespace } from '../diff/comparison';
import { secretData } from '../diff/meaning';

/**
 * Gives each object the namespace that Helm gave it. A custom kind is cluster-scoped if its CRD says so, or else if
 * one of `synthesized` has no namespace. A wrong guess is harmless, since the server ignores the namespace.
 */
export function placeIn(
  namespace: string,
  objects: readonly KubeObject[],
  synthesized: readonly KubeObject[] = [],
): KubeObject[] {
  const scopes = new Map(synthesized.map((one) => [typeOf(one), one.metadata.namespace ? 'Namespaced' : 'Cluster']));
  for (const { kind, spec } of [...objects, ...synthesized]) {
    if (kind !== 'CustomResourceDefinition') continue;
    scopes.set(`${textAt(spec, 'group') ?? ''}/${textAt(spec, 'names', 'kind') ?? ''}`, textAt(spec, 'scope') ?? '');
  }
  return objects.map((object) => {
    const isCustom = !isBuiltInGroup(groupOf(object));
    const clusterWide = isCustom ? scopes.get(typeOf(object)) === 'Cluster' : isClusterScoped(object);
    return inNamespace(object, clusterWide ? undefined : object.metadata.namespace || namespace);
  });
}

/**
 * What a chart has generated, and the synthesized release does not state: the Secrets with keys that it lacks, and the
 * ConfigMaps that it uses but lacks. If the new field manager owned those keys, its next apply would erase them.
 */
export function generatedObjects(installed: readonly KubeObject[], synthesized: readonly KubeObject[]): KubeObject[] {
  const stated = new Map(synthesized.map((object) => [identityOf(object), object]));
  const isUsed = usedBy(synthesized);
  return installed.filter((object) => {
    const own = stated.get(identityOf(object));
    if (typeOf(object) === '/ConfigMap') return !own && isUsed(object);
    if (typeOf(object) !== '/Secret') return false;
    return !own || Object.keys(secretData(object)).some((key) => !Object.hasOwn(secretData(own), key));
  });
}

/**
 * Whether some objects name a Secret or a ConfigMap. A Job that creates one if it is absent names it in a script or a
 * flag, so any word counts; a wrong guess only keeps an object.
 */
export function usedBy(objects: readonly KubeObject[]): (stored: KubeObject) => boolean {
  const words = new Set<string>();
  for (const { metadata, ...content } of objects.filter((object) => typeOf(object) !== CRD)) {
    visitScalars(content, (value, _, path) => {
      if (path.includes('labels') || path.includes('matchLabels')) return;
      for (const word of String(value).split(/[^\w.-]+/)) words.add(word);
    });
  }
  return ({ metadata }) => words.has(metadata.name);
}

/** The synthesized objects as they will be in the cluster, where the keys of generated Secrets stay. */
export function withKeysOf(generated: readonly KubeObject[], synthesized: readonly KubeObject[]): KubeObject[] {
  const staying = new Map(generated.map((object) => [identityOf(object), object]));
  return synthesized.map((object) => {
    const old = staying.get(identityOf(object));
    return old ? { ...object, data: { ...secretData(old), ...secretData(object) } } : object;
  });
}

type Path = readonly (string | number)[];

/** Where an object holds what is derived from generated keys: a certificate to trust, or a checksum. */
function derivedFields(object: KubeObject): Path[] {
  const template = podTemplatePath(object);
  if (template) {
    const annotations = [...template, 'metadata', 'annotations'];
    return entriesAt(object, ...annotations).flatMap(([key]) =>
      /checksum|sha256|hash/i.test(key) ? [[...annotations, key]] : [],
    );
  }
  if (!isBuiltInGroup(groupOf(object))) return [];
  const holders = [
    ['spec'],
    ['spec', 'conversion', 'webhook', 'clientConfig'],
    ...listAt(object, 'webhooks').map((_, index) => ['webhooks', index, 'clientConfig']),
  ];
  return holders.map((holder) => [...holder, 'caBundle']).filter((path) => valueAt(object, path) !== undefined);
}

/**
 * The new field manager does not adopt the derived fields, so they stay unless the synthesized object states its own.
 * @param successor Its own derived fields are kept, to be compared.
 */
function withoutDerived(object: KubeObject, successor?: KubeObject): KubeObject {
  const paths = derivedFields(object).filter((path) => valueAt(successor, path) === undefined);
  if (paths.length === 0) return object;
  const copy = deepCopy(object);
  for (const path of paths) {
    remove(copy, path);
    // Whoever applies an empty map owns it, and later removes it whole.
    if (entriesAt(valueAt(copy, path.slice(0, -1))).length === 0) remove(copy, path.slice(0, -1));
  }
  return copy;
}

function remove(object: KubeObject, path: Path): void {
  const holder = valueAt(object, path.slice(0, -1));
  if (isMap(holder)) Reflect.deleteProperty(holder, String(path.at(-1)));
}

/** Helm's objects, without what the switch leaves as it is although the synthesized ones lack it. */
export function asComparable(installed: readonly KubeObject[], synthesized: readonly KubeObject[]): KubeObject[] {
  const successors = new Map(synthesized.map((object) => [identityOf(object), object]));
  return installed.map((object) => withoutDerived(object, successors.get(identityOf(object))));
}

/** How `--except` names an object: `NAMESPACE/NAME` for a Secret, and `configmap/NAMESPACE/NAME`. */
export function exceptName({ kind, metadata: { namespace = '', name } }: KubeObject): string {
  return `${kind === 'Secret' ? '' : `${kind.toLowerCase()}/`}${namespace}/${name}`;
}

/** Helm's objects as the new field manager applies them. */
export function objectsToAdopt(
  objects: readonly KubeObject[],
  namespace: string,
  except: readonly string[],
): KubeObject[] {
  return placeIn(namespace, objects)
    .filter((one) => !except.includes(exceptName(one)))
    .map((one) => withoutDerived(one));
}
