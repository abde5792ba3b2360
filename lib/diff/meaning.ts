import { listAt, textAt } from '../kube/fields';
import { compareText, isList, isMap, setKey, valueAt, type JsonMap } from '../kube/json';
import { groupOf, type KubeObject, type Metadata } from '../kube/object';
import { RBAC_GROUP } from '../kube/rbac';
import { isBuiltInGroup } from '../kube/scope';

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

/** Under these keys a null or an empty list says something: it overrides a chart's value, or is a schema's default. */
const VERBATIM = new Set(['values', 'valuesObject', 'default']);

/** Maps that mean the same empty as absent. Most do not: `emptyDir: {}`, `namespaceSelector: {}`. */
const BAGS = /^(annotations|binaryData|data|labels|limits|matchLabels|metadata|nodeSelector|requests|resources)$/;

/** What the API server assumes in its own kinds, as `parent.key`. The parent of a top-level key is the kind. */
const SERVER_DEFAULTS = new Map<string, unknown>([
  ['PriorityClass.preemptionPolicy', 'PreemptLowerPriority'],
  ['Secret.type', 'Opaque'],
  ['StorageClass.reclaimPolicy', 'Delete'],
  ['StorageClass.volumeBindingMode', 'Immediate'],
  ['fieldRef.apiVersion', 'v1'],
  ['httpGet.scheme', 'HTTP'],
  ['ports.protocol', 'TCP'],
  ['roleRef.apiGroup', RBAC_GROUP],
  ['spec.attachRequired', true],
  ['spec.dnsPolicy', 'ClusterFirst'],
  ['spec.hostIPC', false],
  ['spec.hostNetwork', false],
  ['spec.hostPID', false],
  ['spec.podManagementPolicy', 'OrderedReady'],
  ['spec.restartPolicy', 'Always'],
  ['spec.schedulerName', 'default-scheduler'],
  ['spec.sessionAffinity', 'None'],
  ['spec.terminationGracePeriodSeconds', 30],
  ['spec.type', 'ClusterIP'],
  ['spec.volumeMode', 'Filesystem'],
  ['containers.terminationMessagePath', '/dev/termination-log'],
  ['containers.terminationMessagePolicy', 'File'],
  ['env.value', ''],
  ['volumeMounts.readOnly', false],
]);

/** A copy of an object without what makes no difference to a cluster. */
export function meaningOf(object: KubeObject): KubeObject {
  const { apiVersion, kind, metadata, status, ...content } = object;
  const group = groupOf(object);
  const isNoise = (parent: string, key: string, value: unknown): boolean =>
    (isBuiltInGroup(group) && SERVER_DEFAULTS.get(`${parent}.${key}`) === value) ||
    (kind === 'CustomResourceDefinition' && key === 'description' && typeof value === 'string');

  const clean = (value: unknown, parent: string): unknown => {
    if (isList(value)) return value.map((item) => clean(item, parent));
    if (!isMap(value) || VERBATIM.has(parent)) return value;
    const copy: JsonMap = {};
    for (const [key, original] of Object.entries(value)) {
      // A schema's property may have any name.
      const item = clean(original, parent === 'properties' ? '' : key);
      const isNamed = parent === 'properties' || key === 'default';
      if (isNamed || !(isEmpty(key, item) || isNoise(parent, key, item))) setKey(copy, key, item);
    }
    return copy;
  };

  if (isSecret(object)) Object.assign(content, { data: secretData(object), stringData: undefined });
  if (group === RBAC_GROUP && isList(content.subjects)) content.subjects = subjectSet(object);
  const cleaned = clean({ metadata: statedMetadata(metadata), ...content }, kind);
  return { apiVersion, kind, metadata, ...(isMap(cleaned) ? cleaned : {}) };
}

export function isSecret(value: unknown): boolean {
  return valueAt(value, ['kind']) === 'Secret';
}

/** A Secret's values in base64, as the server stores them. `stringData` wins over `data`. */
export function secretData(secret: KubeObject): Record<string, string> {
  const read = (field: string, encoding: BufferEncoding): [string, string][] =>
    Object.entries(isMap(secret[field]) ? secret[field] : {}).map(([key, value]) => [
      key,
      Buffer.from(typeof value === 'string' ? value : JSON.stringify(value), encoding).toString('base64'),
    ]);
  return Object.fromEntries([...read('data', 'base64'), ...read('stringData', 'utf8')]);
}

function isEmpty(key: string, value: unknown): boolean {
  if (isMap(value)) return BAGS.test(key) && Object.keys(value).length === 0;
  return value === undefined || value === null || (isList(value) && value.length === 0);
}

function statedMetadata(metadata: Metadata): JsonMap {
  const isHelm = metadata.labels?.[MANAGED_BY] === 'Helm';
  const without = (map: object | undefined, drop: (key: string) => boolean): JsonMap =>
    Object.fromEntries(Object.entries(map ?? {}).filter(([key]) => !drop(key)));
  return {
    ...without(metadata, (key) => SERVER_METADATA.test(key)),
    labels: without(metadata.labels, (key) => BOOKKEEPING.has(key) || (key === MANAGED_BY && isHelm)),
    annotations: without(metadata.annotations, (key) => BOOKKEEPING.has(key)),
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
