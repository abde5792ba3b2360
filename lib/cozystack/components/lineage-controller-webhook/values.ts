import { valuesReader } from '../../../sources/values/reader';
import { isOn, same, under } from '../../../sources/values/rows';
import { PLATFORM_KEYS, readNamespace, readNodeSelector } from '../../values';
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
