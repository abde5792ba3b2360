/** From what templates return to Kubernetes objects. */
import { GroundworkError } from '../../../kube/errors';
import { textAt } from '../../../kube/fields';
import { HOOK_PATH } from '../../../kube/hooks';
import { compareText, isList, isMap, setKey, type JsonMap } from '../../../kube/json';
import { nameGenerated, objectsOfPart } from '../../../sources/helm/output';
import type { TemplateObject } from '../../../sources/helm/rendering';
import { SourceDocument } from '../../../yaml/documents';
import { objectsIn } from '../../../yaml/manifests';
import { NO_VALUE } from '../go/format';

/** Helm installs these kinds in this order, and then the others by name. */
const KINDS = [
  'PriorityClass Namespace NetworkPolicy ResourceQuota LimitRange PodSecurityPolicy PodDisruptionBudget ServiceAccount',
  'Secret ConfigMap StorageClass PersistentVolume PersistentVolumeClaim CustomResourceDefinition ClusterRole',
  'ClusterRoleBinding Role RoleBinding Service DaemonSet Pod ReplicationController ReplicaSet Deployment',
  'HorizontalPodAutoscaler StatefulSet Job CronJob IngressClass Ingress APIService',
].flatMap((line) => line.split(' '));

const HOOK_EVENT = /^(?:(?:pre|post)-(?:install|upgrade|rollback|delete)|test|test-success)$/i;

/** The objects are copies, since a later template may change the values that they were made from. */
export function objectsOfResult(result: unknown, template: string): TemplateObject[] {
  if (isList(result)) return result.flatMap((part) => objectsOfResult(part, template));
  if (typeof result === 'string') {
    const texts = result
      .replaceAll(NO_VALUE, '')
      .trim()
      .split(/(?:^|\n)---\s*/);
    const text = texts.map((one) => `${one.trim()}\n`).join('---\n');
    return objectsOfPart({ template, text }, 'the chart').map((json) => ({ json, template }));
  }
  const copy = cleanCopy(result, template);
  if (!isMap(copy) || Object.keys(copy).length === 0) return [];
  nameGenerated(copy);
  return objectsIn([new SourceDocument(copy, () => `what ${template} gives`)]).map(({ json }) => ({ json, template }));
}

function cleanCopy(value: unknown, template: string): unknown {
  if (typeof value === 'string') return value.includes(NO_VALUE) ? value.replaceAll(NO_VALUE, '') : value;
  if (isList(value)) return value.filter((item) => item !== undefined).map((item) => cleanCopy(item, template));
  if (value === undefined || value === null || typeof value === 'boolean' || Number.isFinite(value)) return value;
  if (!isMap(value)) {
    const what = typeof value === 'number' ? value : `a ${value.constructor.name}`;
    const message = `gives ${what}, which has no form in JSON. Give text, a number, a boolean, a list or a map.`;
    throw new GroundworkError({ where: template, message });
  }
  const copy: JsonMap = {};
  for (const key of Object.keys(value))
    if (value[key] !== undefined) setKey(copy, key, cleanCopy(value[key], template));
  return copy;
}

/** As `helm template` prints them: by kind and then by file, with the hooks last, and without those it does not know. */
export function inHelmOrder(objects: readonly TemplateObject[]): TemplateObject[] {
  const eventsOf = ({ json }: TemplateObject): string[] => textAt(json, ...HOOK_PATH)?.split(',') ?? [];
  const rank = (object: TemplateObject): number =>
    (KINDS.indexOf(object.json.kind) + 1 || 99) + (eventsOf(object).length > 0 ? 100 : 0);
  return objects
    .filter((object) => eventsOf(object).every((event) => HOOK_EVENT.test(event.trim())))
    .sort((a, b) => rank(a) - rank(b) || compareText(a.json.kind, b.json.kind) || compareText(a.template, b.template));
}
