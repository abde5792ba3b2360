export { LineageControllerWebhook } from './lineage-controller-webhook';
export type { LineageControllerWebhookProps } from './props';
export { readLineageControllerWebhookValues } from './values';
