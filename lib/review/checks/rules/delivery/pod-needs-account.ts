import { textAt } from '../../../../kube/fields';
import type { KubeObject } from '../../../../kube/object';
import type { BuiltInRule } from '../../inventory';

/** What the API server looks up before it admits a Pod, by the field that names it. */
const ADMITTED_WITH = [
  ['serviceAccountName', 'ServiceAccount'],
  ['serviceAccount', 'ServiceAccount'],
  ['priorityClassName', 'PriorityClass.scheduling.k8s.io'],
  ['runtimeClassName', 'RuntimeClass.node.k8s.io'],
] as const;

export const podNeedsAccount: BuiltInRule = {
  id: 'pod-needs-account',
  severity: 'error',
  reason: 'Flux tries all of a Kustomization before it applies any, and a Pod is refused while its account is missing.',
  mend: "Move that to a release of its own, or make the Pod a Job or a Deployment. If it exists already, say so: suppressRule(construct, 'pod-needs-account', '<why>').",
  *check({ all, surroundings: { alone, facts, releases = [] } }) {
    if (alone || facts?.delivery.tool !== 'flux') return;
    const holds = (object: KubeObject, other: KubeObject): boolean =>
      releases.some(({ objects }) => objects.includes(object) && objects.includes(other));
    for (const object of all.ofKind('Pod')) {
      const seen = new Set<KubeObject>();
      for (const [field, kind] of ADMITTED_WITH) {
        const name = textAt(object, 'spec', field);
        const needed = name && name !== 'default' ? all.find(kind, name, object.metadata.namespace) : undefined;
        if (!needed || seen.has(needed) || !holds(object, needed)) continue;
        seen.add(needed);
        yield { object, path: ['spec', field], message: `names the ${needed.kind} ${name} of the same release.` };
      }
    }
  },
};
