import type { ObjectMeta, PodTemplateSpec } from './k8s';
import { isMap, valueAt } from './json';

/** Object metadata with the name that every object of ours has. */
export interface Metadata extends ObjectMeta {
  name: string;
}

/** Any Kubernetes object as plain JSON. */
export interface KubeObject {
  apiVersion: string;
  kind: string;
  metadata: Metadata;
  [field: string]: unknown;
}

/** Whether a value has the fields that identify a Kubernetes object. */
export function isKubeObject(value: unknown): value is KubeObject {
  return (
    isMap(value) &&
    typeof value.apiVersion === 'string' &&
    typeof value.kind === 'string' &&
    isMap(value.metadata) &&
    typeof value.metadata.name === 'string'
  );
}

/** Many passes ask these of every object, and text that was made before is much quicker to look up than new text. */
const apiVersions = new Map<string, { readonly group: string; readonly types: Map<string, string> }>();

function namesIn(apiVersion: string): { readonly group: string; readonly types: Map<string, string> } {
  let names = apiVersions.get(apiVersion);
  if (!names) {
    names = { group: apiVersion.slice(0, Math.max(apiVersion.indexOf('/'), 0)), types: new Map() };
    apiVersions.set(apiVersion, names);
  }
  return names;
}

/** The API group; empty for the core group. */
export function groupOf({ apiVersion }: { apiVersion: string }): string {
  return namesIn(apiVersion).group;
}

/** `apps/Deployment`, `/Namespace`. */
export function typeOf({ apiVersion, kind }: { apiVersion: string; kind: string }): string {
  const { group, types } = namesIn(apiVersion);
  let type = types.get(kind);
  if (type === undefined) types.set(kind, (type = `${group}/${kind}`));
  return type;
}

/** `Subnet.kubeovn.io`, as kubectl takes it. A core kind stands alone. */
export function qualifiedKind(object: { apiVersion: string; kind: string }): string {
  const group = groupOf(object);
  return group ? `${object.kind}.${group}` : object.kind;
}

/** Equal for two objects exactly when the API server would store them as one. */
export function identityOf(object: KubeObject): string {
  return `${groupOf(object)}/${object.kind}/${object.metadata.namespace ?? ''}/${shownName(object.metadata)}`;
}

/** Names an object for people: `Deployment kube-system/ovn-central`. */
export function describeObject({ kind, metadata }: KubeObject): string {
  return `${kind} ${metadata.namespace ? `${metadata.namespace}/` : ''}${shownName(metadata)}`;
}

/** `migrate-*` for an object that leaves the end of its name to the API server. */
function shownName({ name, generateName }: Metadata): string {
  return !name && generateName ? `${generateName}*` : name;
}

const TEMPLATE = ['spec', 'template'];
const POD_TEMPLATE_PATHS = new Map<string, readonly string[]>([
  ['/Pod', []],
  ['/ReplicationController', TEMPLATE],
  ['apps/DaemonSet', TEMPLATE],
  ['apps/Deployment', TEMPLATE],
  ['apps/ReplicaSet', TEMPLATE],
  ['apps/StatefulSet', TEMPLATE],
  ['batch/CronJob', ['spec', 'jobTemplate', ...TEMPLATE]],
  ['batch/Job', TEMPLATE],
  ['apps.kruise.io/BroadcastJob', TEMPLATE],
  ['apps.kruise.io/CloneSet', TEMPLATE],
  ['apps.kruise.io/DaemonSet', TEMPLATE],
  ['apps.kruise.io/StatefulSet', TEMPLATE],
]);

/** Where a workload keeps its pod template; nothing for other kinds. */
export function podTemplatePath(object: KubeObject): readonly string[] | undefined {
  return POD_TEMPLATE_PATHS.get(typeOf(object));
}

/** A workload's pod template. A Pod is its own. */
export function podTemplateOf(object: KubeObject): PodTemplateSpec | undefined {
  const path = podTemplatePath(object);
  const template = path && valueAt(object, path);
  return isMap(template) ? template : undefined;
}
