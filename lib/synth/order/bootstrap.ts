/** Whether the first pods of a new cluster can start: its nodes are tainted until they have a pod network. */
import type { Problem } from '../../kube/errors';
import { listAt, textAt } from '../../kube/fields';
import { describeObject, podTemplateOf, type KubeObject } from '../../kube/object';
import type { PlainRelease } from '../model';
import type { Links } from './links';

const NOT_READY = 'node.kubernetes.io/not-ready';

/** Kubernetes adds a toleration of this taint to most pods, but only for the effect NoExecute. */
function avoidsNewNodes(object: KubeObject): boolean {
  const spec = podTemplateOf(object)?.spec;
  const tolerates = (toleration: unknown): boolean =>
    (textAt(toleration, 'key') || NOT_READY) === NOT_READY &&
    (textAt(toleration, 'effect') || 'NoSchedule') === 'NoSchedule';
  return spec?.hostNetwork === true && !listAt(spec, 'tolerations').some(tolerates);
}

/** Warns of a CNI's DaemonSets, and of the pods that are waited for before it, that no new node takes. */
export function untoleratedTaints(cnis: readonly PlainRelease[], links: Links): Problem[] {
  return [...links.closure(cnis)].flatMap((release) => {
    const isCni = cnis.includes(release);
    // A DaemonSet without a node is ready at once, so an earlier one holds nothing back. A CronJob is not waited for.
    const kinds = isCni ? ['DaemonSet'] : ['Deployment', 'Job', 'StatefulSet'];
    const result = isCni
      ? 'If it brings the pod network, no new node gets one'
      : 'The CNI waits for it, so a new cluster stops there';
    return release.objects
      .filter(({ json }) => kinds.includes(json.kind) && avoidsNewNodes(json))
      .map(({ json, place }) => ({
        where: place,
        message: `${describeObject(json)} does not tolerate the taint ${NOT_READY}:NoSchedule, which a node has until its pod network is up. ${result}. Add that toleration.`,
      }));
  });
}
