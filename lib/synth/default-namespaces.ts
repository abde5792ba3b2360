/** The walk's last touch. Only the whole cluster can tell which custom kinds live in namespaces. */
import type { Problem } from '../kube/errors';
import { namespacedAmong } from '../kube/ecosystem/scopes';
import { withoutNamespace } from '../kube/kinds';
import { describeObject } from '../kube/object';
import type { PlainObject } from './model';

export interface Unsettled {
  readonly objects: PlainObject[];
  /** The namespace of those that need one and state none. */
  readonly namespace?: string;
  /** They were read from YAML, in which kubectl and Helm ignore the namespace of a cluster-scoped object. */
  readonly isLoaded?: boolean;
}

/** Replaces, in each list, the objects whose namespace changes. */
export function settleNamespaces(releases: readonly Unsettled[]): Problem[] {
  const concerned = releases.filter(({ namespace, isLoaded }) => namespace !== undefined || isLoaded);
  if (concerned.length === 0) return [];
  const isNamespaced = namespacedAmong(releases.flatMap(({ objects }) => objects.map(({ json }) => json)));
  const problems: Problem[] = [];

  for (const { objects, namespace, isLoaded } of concerned) {
    objects.forEach((object, index) => {
      const { json, encrypted, locate, place } = object;
      const { metadata } = json;
      if (metadata.namespace) {
        if (!isLoaded || encrypted || isNamespaced(json)) return;
        objects[index] = { ...object, json: { ...json, metadata: withoutNamespace(metadata) } };
      } else if (namespace !== undefined && isNamespaced(json)) {
        objects[index] = { ...object, json: { ...json, metadata: { ...metadata, namespace } } };
        if (!encrypted) return;
        const message = `${describeObject(json)} is encrypted, so it cannot be given a namespace. Add "namespace: ${namespace}" with sops edit.`;
        problems.push({ where: locate?.([]) ?? place, message });
      }
    });
  }
  return problems;
}
