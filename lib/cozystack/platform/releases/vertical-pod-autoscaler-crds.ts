import { PAAS } from '../bundles';
import { defineRelease } from '../definition';

export const verticalPodAutoscalerCrds = defineRelease('vertical-pod-autoscaler-crds', {
  in: PAAS,
  namespace: 'cozy-vertical-pod-autoscaler',
  privileged: true,
  provides: 'vertical-pod-autoscaler',
});
