export { KubeOvnWebhook } from './kubeovn-webhook';
export type { KubeOvnWebhookProps } from './props';
export { readKubeOvnWebhookValues } from './values';
