import type { Crd } from '../../../kube/crd';
import { DEFAULT_NAMESPACE } from '../names';
import { imageListPullJob, imagePullJob, nodeImage } from './image-pulls';
import { advancedCronJob, broadcastJob, containerRecreateRequest } from './jobs';
import { nodePodProbe, podProbeMarker, sidecarSet } from './pods';
import { persistentPodState, podUnavailableBudget, resourceDistribution, workloadSpread } from './policies';
import { cloneSet, daemonSet, statefulSet, unitedDeployment } from './workloads';

export { APPS, POLICY } from './shared';

/** Every kind. The arguments concern the conversion webhook of the StatefulSet. */
export const crds = (namespace: string = DEFAULT_NAMESPACE, caAnnotations?: Record<string, string>): Crd[] => [
  advancedCronJob(),
  broadcastJob(),
  cloneSet(),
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
  sidecarSet(),
  statefulSet(namespace, caAnnotations),
  unitedDeployment(),
  workloadSpread(),
];
