import { valuesReader } from '../../../kit';
import { isOn, orDefault, readNodeSelector, same, under, type Draft } from '../../../kit/values';
import { isExposed, PLATFORM_KEYS, refuseOtherNamespace } from '../../values';
import { CozystackApi } from './cozystack-api';
import { cozystackApiProps, type CozystackApiProps } from './props';

const EXPOSED = '_cluster.expose-services';
const HOST = '_cluster.root-host';
const CLASS = '_cluster.expose-ingress';

function readIngress(draft: Draft): void {
  if (!isExposed(draft, 'api', 'the API')) return;
  const host = draft.value(HOST);
  if (typeof host !== 'string' || !host) {
    return draft.refuse(HOST, 'must be a host name such as "example.org", since expose-services has "api".');
  }
  draft.set('ingress.host', `api.${host}`, HOST);
  draft.set('ingress.className', draft.read(CLASS, orDefault), CLASS);
}

/** Reads the values of Cozystack's cozystack-api chart. */
export const readCozystackApiValues = valuesReader<CozystackApiProps>({
  name: 'cozystack-api',
  construct: CozystackApi,
  props: cozystackApiProps,
  keys: {
    ...PLATFORM_KEYS,
    [EXPOSED]: { finishes: ['ingress'] },
    [HOST]: { finishes: ['ingress.host'] },
    [CLASS]: { finishes: ['ingress.className'] },
    ...under('cozystackAPI', '', {
      ...same('image', 'replicas'),
      'localK8sAPIEndpoint.enabled': { to: 'localApiServer', read: isOn },
      nodeSelector: { finishes: ['nodeSelector'] },
    }),
  },
  finish: (draft) => {
    refuseOtherNamespace(draft, 'the chart would move the certificate away from the pods that mount it');
    readNodeSelector(draft, 'cozystackAPI.nodeSelector');
    readIngress(draft);
  },
});
