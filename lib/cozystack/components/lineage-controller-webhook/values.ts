import { valuesReader } from '../../../kit';
import { isOn, readNamespace, readNodeSelector, same, under } from '../../../kit/values';
import { PLATFORM_KEYS } from '../../values';
import { LineageControllerWebhook } from './lineage-controller-webhook';
import { lineageControllerWebhookProps, type LineageControllerWebhookProps } from './props';

/** Reads the values of Cozystack's lineage-controller-webhook chart. */
export const readLineageControllerWebhookValues = valuesReader<LineageControllerWebhookProps>({
  name: 'lineage-controller-webhook',
  construct: LineageControllerWebhook,
  props: lineageControllerWebhookProps,
  keys: {
    ...PLATFORM_KEYS,
    ...under('lineageControllerWebhook', '', {
      ...same('image', 'debug'),
      'localK8sAPIEndpoint.enabled': { to: 'localApiServer', read: isOn },
      nodeSelector: { finishes: ['nodeSelector'] },
    }),
  },
  finish: (draft) => {
    readNamespace(draft);
    readNodeSelector(draft, 'lineageControllerWebhook.nodeSelector');
  },
});
