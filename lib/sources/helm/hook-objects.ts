/** A chart's hook as an ordinary object, which is applied on every run and stays. */
import { createHash } from 'node:crypto';
import { entriesAt, textAt } from '../../kube/fields';
import { hookEventsOf } from '../../kube/hooks';
import { compareText, deepCopy, isMap, unlessEmpty, valueAt, type JsonMap } from '../../kube/json';
import { typeOf, type KubeObject } from '../../kube/object';
import { CRD, JOB } from '../../kube/well-known';

const POD = '/Pod';
/** Argo CD would run the object as a hook of its own, by either's annotations. */
const HOOK_ANNOTATION = /^(?:helm\.sh|argocd\.argoproj\.io)\/hook(?:-|$)/;

/** Whether Helm waits for the object to finish. */
export function runs(object: KubeObject): boolean {
  return [JOB, POD].includes(typeOf(object));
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

export function asStepObject(hook: KubeObject, checksum: () => string): KubeObject {
  const kept = entriesAt(hook, 'metadata', 'annotations').filter(([key]) => !HOOK_ANNOTATION.test(key));
  const annotations = unlessEmpty(Object.fromEntries(kept) as Record<string, string>);
  const plain = deepCopy<KubeObject>({ ...hook, metadata: { ...hook.metadata, annotations } });
  const object = typeOf(plain) === POD ? asJob(plain) : plain;
  if (typeOf(object) !== JOB || !isMap(object.spec)) return object;

  // A Job that deleted itself would be made, and run, again by the next apply.
  delete object.spec.ttlSecondsAfterFinished;
  const { template } = object.spec;
  // The API server would fill in a Job's labels from its pod's, but only on the second apply.
  if (!unlessEmpty(object.metadata.labels)) object.metadata.labels = { 'app.kubernetes.io/component': 'hook' };
  if (isMap(template) && hookEventsOf(hook).some((event) => event.endsWith('-upgrade'))) {
    // A Job runs again only when it changes.
    const annotations = { ...mapAt(template, 'metadata', 'annotations'), 'checksum/release': checksum() };
    template.metadata = { ...mapAt(template, 'metadata'), annotations };
  }
  return object;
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
