/** A chart's hook as an ordinary object, which is applied on every run and stays. */
import { createHash } from 'node:crypto';
import { entriesAt, textAt } from '../../kube/fields';
import { CREATED_ONCE, HELM_DELETES, NEVER_PRUNED, yieldingTo } from '../../kube/gitops-annotations';
import { hookEventsOf, runs } from '../../kube/hooks';
import { compareText, deepCopy, isMap, unlessEmpty, valueAt, type JsonMap } from '../../kube/json';
import { groupOf, typeOf, type KubeObject } from '../../kube/object';
import { CRD, JOB, POD } from '../../kube/well-known';
import { isInCrdsFolder, type TemplateObject } from './rendering';

export const PHASES = ['pre', 'post'] as const;
export type Phase = (typeof PHASES)[number];

/** Argo CD would run the object as a hook of its own, by either's annotations. */
const HOOK_ANNOTATION = /^(?:helm\.sh|argocd\.argoproj\.io)\/hook(?:-|$)/;

/** The events on which Helm runs an object. It takes none in the `crds` folder for a hook. */
export function eventsOf({ json, template }: TemplateObject): string[] {
  return isInCrdsFolder(template) ? [] : hookEventsOf(json).map((event) => event.toLowerCase());
}

/** Whether Helm deletes a hook once its event has gone well. */
export function isTemporary(hook: KubeObject): boolean {
  const policy = textAt(hook, 'metadata', 'annotations', 'helm.sh/hook-delete-policy') ?? '';
  return /\bhook-succeeded\b/i.test(policy) && typeOf(hook) !== CRD;
}

/** An object with more annotations. Its own win. */
export function annotated<T extends TemplateObject>(object: T, added: Readonly<Record<string, string>>): T {
  const { json } = object;
  const annotations = { ...added, ...json.metadata.annotations, ...yieldingTo(json, added) };
  return { ...object, json: { ...json, metadata: { ...json.metadata, annotations } } };
}

export function weightOf(object: KubeObject): number {
  const weight = textAt(object, 'metadata', 'annotations', 'helm.sh/hook-weight') ?? '';
  return /^[-+]?\d+$/.test(weight) ? Number(weight) : 0;
}

/** Changes whenever Helm would have had something to upgrade. */
export function checksumOf(objects: readonly KubeObject[]): string {
  const texts = objects.filter((object) => typeOf(object) !== CRD).map((object) => JSON.stringify(object));
  return createHash('sha256').update(texts.sort(compareText).join()).digest('hex').slice(0, 16);
}

export function asStepObject(hook: KubeObject, phase: Phase, checksum: () => string): KubeObject {
  const kept = entriesAt(hook, 'metadata', 'annotations').filter(([key]) => !HOOK_ANNOTATION.test(key));
  const annotations = unlessEmpty(Object.fromEntries(kept) as Record<string, string>);
  const plain = deepCopy<KubeObject>({ ...hook, metadata: { ...hook.metadata, annotations } });
  const object = typeOf(plain) === POD ? asJob(plain) : plain;
  const isOnce = !hookEventsOf(hook).some((event) => event.toLowerCase() === `${phase}-upgrade`);
  const marks = unlessEmpty({ ...annotations, ...yieldingTo(plain, marksOf(hook, isOnce)) });
  object.metadata = deepCopy({ ...object.metadata, annotations: marks });
  if (typeOf(object) !== JOB || !isMap(object.spec)) return object;

  // A Job that deleted itself would be made, and run, again by the next apply.
  delete object.spec.ttlSecondsAfterFinished;
  const { template } = object.spec;
  // The API server would fill in a Job's labels from its pod's, but only on the second apply.
  if (!unlessEmpty(object.metadata.labels)) object.metadata.labels = { 'app.kubernetes.io/component': 'hook' };
  if (isMap(template) && !isOnce) {
    // A Job runs again only when it changes.
    const annotations = { ...mapAt(template, 'metadata', 'annotations'), 'checksum/release': checksum() };
    template.metadata = { ...mapAt(template, 'metadata'), annotations };
  }
  return object;
}

function marksOf(hook: KubeObject, isOnce: boolean): Record<string, string> {
  // A Job that was pruned, as when its step is renamed, would be made and run again.
  if (runs(hook)) return isOnce ? { ...CREATED_ONCE, ...NEVER_PRUNED } : {};
  // Helm never deletes such a hook, even when the chart drops it.
  if (!isTemporary(hook)) return { ...(isOnce && CREATED_ONCE), ...NEVER_PRUNED };
  return groupOf(hook) === 'rbac.authorization.k8s.io' || typeOf(hook) === '/ServiceAccount' ? HELM_DELETES : {};
}

/** No tool waits for a bare Pod to finish, or replaces one that has changed. */
function asJob({ metadata, spec }: KubeObject): KubeObject {
  const restartPolicy = textAt(spec, 'restartPolicy') === 'Never' ? 'Never' : 'OnFailure';
  const { labels, annotations } = metadata;
  const template = { metadata: { labels, annotations }, spec: { ...mapAt(spec), restartPolicy } };
  const backoffLimit = restartPolicy === 'Never' ? 0 : undefined;
  return deepCopy({ apiVersion: 'batch/v1', kind: 'Job', metadata, spec: { backoffLimit, template } });
}

function mapAt(root: unknown, ...path: string[]): JsonMap {
  const value = valueAt(root, path);
  return isMap(value) ? value : {};
}
