import { BUNDLES } from '../bundles';
import { defineRelease } from '../definition';

export const prometheusOperatorCrds = defineRelease('prometheus-operator-crds', {
  in: BUNDLES,
  namespace: 'cozy-victoria-metrics-operator',
  provides: 'prometheus-operator',
});
