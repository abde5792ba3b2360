import { entriesAt, listAt } from '../../kube/fields';
import { deepCopy, isMap, valueAt } from '../../kube/json';
import type { KubeObject } from '../../kube/object';

/**
 * A CRD without empty `properties`, which the API server does not store. Kubernetes 1.29 takes them for a change
 * in every server-side apply, and writes the CRD again.
 */
export function storedForm(crd: KubeObject): KubeObject {
  if (emptySchemas(crd).length === 0) return crd;
  const copy = deepCopy(crd);
  for (const schema of emptySchemas(copy)) delete schema.properties;
  return copy;
}

function emptySchemas(crd: KubeObject): { properties?: unknown }[] {
  const found: { properties?: unknown }[] = [];
  const visit = (schema: unknown): void => {
    if (!isMap(schema)) return;
    const fields = entriesAt(schema, 'properties');
    if (isMap(schema.properties) && fields.length === 0) found.push(schema);
    for (const [, field] of fields) visit(field);
    visit(schema.items);
    visit(schema.additionalProperties);
  };
  for (const version of listAt(crd, 'spec', 'versions')) visit(valueAt(version, ['schema', 'openAPIV3Schema']));
  return found;
}
