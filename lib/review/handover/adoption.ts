import { textAt } from '../../kube/fields';
import { groupOf, identityOf, typeOf, type KubeObject } from '../../kube/object';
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
  return placeIn(namespace, objects).filter((one) => !except.includes(exceptName(one)));
}
