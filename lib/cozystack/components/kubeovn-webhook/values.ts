import { valuesReader } from '../../../kit';
import { readNamespace, same } from '../../../kit/values';
import { PLATFORM_KEYS } from '../../values';
import { KubeOvnWebhook } from './kubeovn-webhook';
import { kubeOvnWebhookProps, type KubeOvnWebhookProps } from './props';

/** Reads the values of Cozystack's kubeovn-webhook chart. */
export const readKubeOvnWebhookValues = valuesReader<KubeOvnWebhookProps>({
  name: 'kubeovn-webhook',
  construct: KubeOvnWebhook,
  props: kubeOvnWebhookProps,
  keys: { ...PLATFORM_KEYS, ...same('image', 'portSecurity', 'routes') },
  finish: readNamespace,
});
