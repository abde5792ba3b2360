import type { Crd } from '../../../kit';
import { DEFAULT_NAMESPACE } from '../names';
import { versions, type KruiseVersion } from '../versions';
import { imageListPullJob, imagePullJob, nodeImage } from './image-pulls';
import { advancedCronJob, broadcastJob, containerRecreateRequest } from './jobs';
import { nodePodProbe, podProbeMarker, sidecarSet } from './pods';
import { persistentPodState, podUnavailableBudget, resourceDistribution, workloadSpread } from './policies';
import { cloneSet, daemonSet, statefulSet, unitedDeployment } from './workloads';

export { APPS, POLICY } from './shared';

/** Every kind. The last two arguments concern the conversion webhook of the StatefulSet. */
export const crds = (
  upstream: KruiseVersion = versions.newest,
  namespace: string = DEFAULT_NAMESPACE,
  caAnnotations?: Record<string, string>,
): Crd[] => [
  advancedCronJob(),
  broadcastJob(),
  cloneSet(upstream),
  containerRecreateRequest(),
  daemonSet(),
  imageListPullJob(),
  imagePullJob(),
  nodeImage(),
  nodePodProbe(),
  persistentPodState(),
  podProbeMarker(),
  podUnavailableBudget(),
  resourceDistribution(),
  sidecarSet(upstream),
  statefulSet(upstream, namespace, caAnnotations),
  unitedDeployment(upstream),
  workloadSpread(upstream),
];

/** For `npm run import`, oldest first. */
export const crdsOfEveryVersion = (): Crd[] => versions.names.flatMap((name) => crds(versions.get(name)));
