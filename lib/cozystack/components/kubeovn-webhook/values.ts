import { valuesReader } from '../../../sources/values/reader';
import { same } from '../../../sources/values/rows';
import { PLATFORM_KEYS, readNamespace } from '../../values';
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
