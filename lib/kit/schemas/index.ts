/** `cdk8s-groundwork/kit/schemas`: Kubernetes' own types as a CRD embeds them. */
export { container, resourceRequirements, volumeMount } from './container';
export {
  actions,
  containerPort,
  nodeSelectorTerm,
  objectReference,
  probe,
  serviceSpec,
  toleration,
  volumeClaimSpec,
  volumeClaimStatus,
} from './core';
export { each, texts } from './fields';
export { affinity, topologySpreadConstraint } from './scheduling';
export { volume } from './volume';
