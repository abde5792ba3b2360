import { KubeOvnPlunger, readKubeOvnPlungerValues } from '../../components/kubeovn-plunger';
import { KUBE_OVN_NAMESPACE } from '../../system';
import { defineNativeRelease } from '../definition';
import { cilium } from './cilium';
import { kubeovn } from './kubeovn';

export const kubeovnPlunger = defineNativeRelease('kubeovn-plunger', {
  in: ['paas-full'],
  namespace: KUBE_OVN_NAMESPACE,
  after: [cilium, kubeovn],
  native: { construct: KubeOvnPlunger, read: readKubeOvnPlungerValues },
});
