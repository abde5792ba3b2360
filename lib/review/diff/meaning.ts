import { catalogueFor, type Catalogue } from '../checks/schema/catalogue';
import { listAt, textAt } from '../../kube/fields';
import { compareText, isList, isMap, setKey, valueAt, type JsonMap } from '../../kube/json';
import { groupOf, typeOf, type KubeObject, type Metadata } from '../../kube/object';
import { sameQuantity } from '../../kube/quantity';
import { RBAC_GROUP } from '../../kube/rbac';
import type { Schema } from '../../kube/schema';
import { isCiphertext } from '../../kube/sops';
import { NEWEST_MINOR, Version } from '../../kube/version';
import type { FieldChange } from './fields';
import { isServerDefault } from './server-defaults';

/** What the API server writes into an object's metadata. */
const SERVER_METADATA = /^(uid|resourceVersion|generation|creationTimestamp|managedFields|selfLink)$/;

/** Labels and annotations in which a tool keeps its books. On a pod template they count, since they restart pods. */
const BOOKKEEPING = new Set([
  'deployment.kubernetes.io/revision',
  'helm.sh/chart',
  'helm.toolkit.fluxcd.io/name',
  'helm.toolkit.fluxcd.io/namespace',
  'kubectl.kubernetes.io/last-applied-configuration',
  'meta.helm.sh/release-name',
  'meta.helm.sh/release-namespace',
]);

const MANAGED_BY = 'app.kubernetes.io/managed-by';
const OBJECT_META = 'meta.v1.ObjectMeta';
const CRD_SCHEMA = 'apiextensions.v1.JSONSchemaProps';

/** Structs whose `description` is only read by people. */
const DESCRIBED = new Set([CRD_SCHEMA, 'apiextensions.v1.CustomResourceColumnDefinition']);

/** Structs that mean the same empty as absent. Most do not: `emptyDir: {}`, `namespaceSelector: {}`. */
const BAGS = new Set([OBJECT_META, 'core.v1.ResourceRequirements', 'core.v1.VolumeResourceRequirements']);

const NEWEST = new Version(1, NEWEST_MINOR);
const catalogue = (): Catalogue => catalogueFor(NEWEST);

/**
 * A copy of an object without what makes no difference to a cluster. That takes a schema, so of another project's kind
 * only the metadata is touched: there an empty list may be all that denies access.
 */
export function meaningOf(object: KubeObject): JsonMap {
  const { metadata, status, ...content } = object;
  if (typeOf(object) === '/Secret' && [content.data, content.stringData].every(isData)) {
    Object.assign(content, { data: secretData(object), stringData: undefined });
  }
  if (groupOf(object) === RBAC_GROUP && isList(content.subjects)) content.subjects = subjectSet(object);
  return {
    metadata: cleanMap(statedMetadata(metadata), catalogue().type(OBJECT_META)),
    ...cleanMap(content, catalogue().ofKind(object)),
  };
}

/** Whether a change only spells a quantity another way: `1` and `1000m`. */
export function isRespelt(object: KubeObject, { path, before, after }: FieldChange): boolean {
  if (!sameQuantity(before, after)) return false;
  const schema = path.reduce(
    (parent, step) => (parent?.type === 'array' ? parent.items : fieldOf(parent, step)),
    catalogue().ofKind(object),
  );
  return schema?.format === 'quantity';
}

/** A Secret's values in base64, as the server stores them. `stringData` wins over `data`. */
export function secretData({ data, stringData }: KubeObject): JsonMap {
  const read = (map: unknown, store: (text: string) => string): [string, unknown][] =>
    Object.entries(isMap(map) ? map : {}).map(([key, value]) => [
      key,
      typeof value === 'string' ? store(value) : value,
    ]);
  return Object.fromEntries([
    ...read(data, (text) => text.replace(/[\r\n]/g, '')),
    ...read(stringData, (text) => (isCiphertext(text) ? text : Buffer.from(text).toString('base64'))),
  ]);
}

function isData(value: unknown): boolean {
  return isMap(value ?? {});
}

function fieldOf(parent: Schema | undefined, key: string): Schema | undefined {
  // The API's own description gives these no type, since each may also be a list or a switch.
  if (parent?.title === CRD_SCHEMA && (key === 'items' || key === 'additionalProperties')) return parent;
  if (parent?.properties && Object.hasOwn(parent.properties, key)) return parent.properties[key];
  return typeof parent?.additionalProperties === 'object' ? parent.additionalProperties : undefined;
}

function clean(value: unknown, schema: Schema | undefined): unknown {
  if (schema?.type === 'array' && isList(value)) return value.map((item) => clean(item, schema.items));
  return schema?.type === 'object' && isMap(value) ? cleanMap(value, schema) : value;
}

function cleanMap(map: JsonMap, schema: Schema | undefined): JsonMap {
  const copy: JsonMap = {};
  for (const [key, original] of Object.entries(map)) {
    const field = fieldOf(schema, key);
    const item = clean(original, field);
    const struct = schema?.title;
    const isNoise =
      struct !== undefined &&
      (isUnset(item, field) || isServerDefault(struct, key, item) || (key === 'description' && DESCRIBED.has(struct)));
    if (item !== undefined && !isNoise) setKey(copy, key, item);
  }
  return copy;
}

/** Whether Kubernetes decodes the value of a struct's field as it does no value. */
function isUnset(value: unknown, field: Schema | undefined): boolean {
  if (field === undefined || field['x-kubernetes-preserve-unknown-fields']) return false;
  if (isList(value)) return field.type === 'array' && value.length === 0;
  if (!isMap(value)) return value === null;
  return Object.keys(value).length === 0 && (field.additionalProperties !== undefined || BAGS.has(field.title ?? ''));
}

function statedMetadata(metadata: Metadata): JsonMap {
  const isHelm = valueAt(metadata, ['labels', MANAGED_BY]) === 'Helm';
  const without = (map: object, drop: (key: string) => boolean): JsonMap =>
    Object.fromEntries(Object.entries(map).filter(([key]) => !drop(key)));
  const { labels, annotations } = metadata;
  return {
    ...without(metadata, (key) => SERVER_METADATA.test(key)),
    labels: isMap(labels) ? without(labels, (key) => BOOKKEEPING.has(key) || (key === MANAGED_BY && isHelm)) : labels,
    annotations: isMap(annotations) ? without(annotations, (key) => BOOKKEEPING.has(key)) : annotations,
  };
}

function subjectSet(binding: KubeObject): string[] {
  const subjects = listAt(binding, 'subjects').map((subject) => {
    const [kind, name, namespace] = ['kind', 'name', 'namespace'].map((key) => textAt(subject, key));
    return kind === 'ServiceAccount'
      ? `${kind} ${namespace || (binding.metadata.namespace ?? '')}/${name ?? ''}`
      : `${kind ?? ''} ${name ?? ''}`;
  });
  return [...new Set(subjects)].sort(compareText);
}
