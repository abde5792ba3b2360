/** Hooks that a tool would run at the wrong time. */
import type { Delivery } from '../../core/delivery-props';
import type { Warning } from '../../core/warning-rules';
import { CREATED_ONCE, isCreatedOnce, NEVER_PRUNED, yieldingTo } from '../../kube/gitops-annotations';
import { hookEventsOf, runs } from '../../kube/hooks';
import { describeObject, typeOf, type KubeObject } from '../../kube/object';
import { JOB } from '../../kube/well-known';
import type { OrderedRelease } from '../order';

/** A Job or a Pod that still is an install hook of Helm's, as in what `helm template` prints, is made only once. */
export function withInstallHookOnce(object: KubeObject, tool: Delivery['tool']): KubeObject {
  if (!runs(object)) return object;
  const events = hookEventsOf(object).join().toLowerCase();
  if (!events.includes('-install') || events.includes('-upgrade')) return object;
  const annotations = { ...object.metadata.annotations, ...yieldingTo(object, { ...CREATED_ONCE, ...NEVER_PRUNED }) };
  if (tool === 'argo-cd') {
    if (annotations['argocd.argoproj.io/hook']) return object;
    // Argo CD would run it with every sync.
    delete annotations['helm.sh/hook'];
  }
  return { ...object, metadata: { ...object.metadata, annotations } };
}

/** Waves order only the creation of Applications. From then on each follows a commit by itself. */
export function unorderedHooks({ path, stepOf, declared, objects }: OrderedRelease, tool: Delivery['tool']): Warning[] {
  if (tool !== 'argo-cd' || declared.hook?.phase !== 'pre-upgrade' || stepOf === undefined) return [];
  const jobs = objects.filter(({ json }) => typeOf(json) === JOB && !isCreatedOnce(json));
  const instead = declared.holdsHooks ? 'Use a HelmChart, whose hooks Argo CD runs in order. ' : '';
  return jobs.map(({ json }) => ({
    where: path,
    rule: 'unordered-hook',
    message:
      `${describeObject(json)} is to end before ${stepOf} is upgraded, but Argo CD would start both at once. ${instead}` +
      `If the order does not matter, or you sync by hand, say so: suppressRule(construct, 'unordered-hook', '<why>').`,
  }));
}
