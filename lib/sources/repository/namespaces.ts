import { namespacedAmong } from '../../kube/ecosystem/scopes';
import type { SourceObject } from '../../yaml/manifests';

/** Gives a namespace to the objects that need one and state none, as Helm and Argo CD do. */
export function withNamespace<T extends SourceObject>(objects: readonly T[], namespace: string | undefined): T[] {
  const isNamespaced = namespacedAmong(objects.map(({ json }) => json));
  return objects.map((object) => {
    const { json } = object;
    if (!namespace || json.metadata.namespace || !isNamespaced(json)) return object;
    return { ...object, json: { ...json, metadata: { ...json.metadata, namespace } } };
  });
}
