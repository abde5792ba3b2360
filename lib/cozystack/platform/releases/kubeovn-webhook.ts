import { KubeOvnWebhook, readKubeOvnWebhookValues } from '../../components/kubeovn-webhook';
import { KUBE_OVN_NAMESPACE } from '../../system';
import { defineNativeRelease } from '../definition';
import { certManager } from './cert-manager';
import { cilium } from './cilium';
import { kubeovn } from './kubeovn';

export const kubeovnWebhook = defineNativeRelease('kubeovn-webhook', {
  in: ['paas-full'],
  namespace: KUBE_OVN_NAMESPACE,
  privileged: true,
  after: [cilium, kubeovn, certManager],
  native: { construct: KubeOvnWebhook, read: readKubeOvnWebhookValues },
});
