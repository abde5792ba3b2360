/** Holds what the program gives for an application against what the repository does. */
import { formatPath } from '../../../kube/field-path';
import { hookEventsOf } from '../../../kube/hooks';
import { describeObject, identityOf, podTemplatePath, type KubeObject } from '../../../kube/object';
import { differences } from '../../../review/diff';
import { some, UNSTABLE } from '../../../sources/helm/unstable';
import { substitute } from '../../../sources/repository';
import { isGenerated } from './changes';

export interface Difference {
  readonly text: string;
  /** Nothing but labels and annotations differ, in the object or in its pods. */
  readonly isOfMarks: boolean;
  readonly restarts: boolean;
}

export interface Delivered {
  readonly objects: readonly KubeObject[];
  /** What runs before or after them, and what that needs. */
  readonly steps: readonly KubeObject[];
}

/** What synthesis tells Flux and Argo CD of an object. */
const DELIVERY = /^(?:kustomize\.toolkit\.fluxcd\.io|argocd\.argoproj\.io|[\w.-]*groundwork[\w.-]*)\//;

export function compareObjects(followed: readonly KubeObject[], { objects, steps }: Delivered): Difference[] {
  // An object's namespace is dropped by the server, and by either side, once its kind is known to have none.
  const keyOf = (object: KubeObject): string => identityOf({ ...object, metadata: { name: object.metadata.name } });
  const unmatched = new Set([...objects, ...steps]);
  const all = [...unmatched];
  const byIdentity = new Map(all.map((object) => [identityOf(object), object]));
  const whole = (text: string): Difference => ({ text, isOfMarks: false, restarts: false });
  const found = followed.flatMap((before): Difference[] => {
    const after =
      byIdentity.get(identityOf(before)) ??
      all.find((one) => keyOf(one) === keyOf(before) && !(one.metadata.namespace && before.metadata.namespace));
    if (after) unmatched.delete(after);
    if (hookEventsOf(before).length > 0 || isGenerated(before)) return [];
    return after ? fieldDifferences(before, after) : [whole(`${describeObject(before)} is missing`)];
  });
  const added = objects.filter((object) => unmatched.has(object));
  return [...found, ...added.map((object) => whole(`${describeObject(object)} is added`))];
}

function fieldDifferences(before: KubeObject, after: KubeObject): Difference[] {
  const bare = (object: KubeObject): KubeObject => {
    const annotations = Object.entries(object.metadata.annotations ?? {}).filter(([key]) => !DELIVERY.test(key));
    const { namespace } = before.metadata;
    return { ...object, metadata: { ...object.metadata, namespace, annotations: Object.fromEntries(annotations) } };
  };
  const paths = differences(bare(before), bare(after))
    .filter((change) => !JSON.stringify(change.before ?? null).includes(UNSTABLE))
    .map(({ path }) => path);
  if (paths.length === 0) return [];
  const template = /Job$/.test(before.kind) ? undefined : podTemplatePath(before);
  const restarts = paths.some((path) => template?.every((key, index) => path[index] === key));
  const isOfMarks = paths.every((path) =>
    path.some((key, index) => key === 'metadata' && /^(labels|annotations)$/.test(String(path[index + 1]))),
  );
  const text = `${describeObject(before)} differs in ${some(paths.map(formatPath))}${restarts ? ', so its pods restart' : ''}`;
  return [{ text, isOfMarks, restarts }];
}

/** An object as it reaches the cluster, where Flux turns each `$$` into `$`. Its variables stay. */
export function unescaped(object: KubeObject): KubeObject {
  if (object.metadata.annotations?.['kustomize.toolkit.fluxcd.io/substitute'] === 'disabled') return object;
  const revive = (_: string, value: unknown): unknown =>
    typeof value === 'string' ? substitute(value, () => undefined) : value;
  return JSON.parse(JSON.stringify(object), revive) as KubeObject;
}
