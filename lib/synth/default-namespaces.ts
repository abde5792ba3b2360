/** The walk's last touch. Only the whole cluster can tell which custom kinds live in namespaces. */
import { namespacedAmong } from '../kube/ecosystem/scopes';
import { withoutNamespace } from '../kube/kinds';
import type { PlainObject } from './model';

export interface Unsettled {
  readonly objects: PlainObject[];
  /** The namespace of those that need one and state none. */
  readonly namespace?: string;
  /** They were read from YAML, in which kubectl and Helm ignore the namespace of a cluster-scoped object. */
  readonly isLoaded?: boolean;
}

/** Replaces, in each list, the objects whose namespace changes. */
export function settleNamespaces(releases: readonly Unsettled[]): void {
  const concerned = releases.filter(({ namespace, isLoaded }) => namespace !== undefined || isLoaded);
  if (concerned.length === 0) return;
  const isNamespaced = namespacedAmong(releases.flatMap(({ objects }) => objects.map(({ json }) => json)));

  for (const { objects, namespace, isLoaded } of concerned) {
    const changedFiles = new Set<unknown>();
    objects.forEach((object, index) => {
      const { json, encrypted } = object;
      const { metadata } = json;
      if (metadata.namespace) {
        if (!isLoaded || encrypted || isNamespaced(json)) return;
        objects[index] = { ...object, json: { ...json, metadata: withoutNamespace(metadata) } };
      } else if (namespace !== undefined && isNamespaced(json)) {
        objects[index] = { ...object, json: { ...json, metadata: { ...metadata, namespace } } };
        if (encrypted) changedFiles.add(encrypted);
      }
    });
    // Such a file no longer says what is to be applied, so its objects are written anew.
    objects.forEach((object, index) => {
      if (changedFiles.has(object.encrypted)) objects[index] = { ...object, encrypted: undefined };
    });
  }
}
