import { isList, valuesReader } from '../../../kit';
import { isOn, type Draft } from '../../../kit/values';
import { clusterKeys, readApplication, tenantKeys } from '../../application-values';
import { Bootbox } from './bootbox';
import { bootboxProps, type BootboxProps } from './props';

function readWhitelist(draft: Draft): void {
  const list = draft.value('whitelist');
  if (draft.read('whitelistHTTP', isOn) ?? true) return draft.set('allowFrom', list ?? undefined, 'whitelist');
  draft.set('allowFrom', 'anywhere', 'whitelistHTTP');
  if (isList(list) && list.length > 0)
    draft.warn('whitelist', 'has no effect: without whitelistHTTP everybody is admitted.');
}

/** Reads the values of Cozystack's bootbox module. */
export const readBootboxValues = valuesReader<BootboxProps>({
  name: 'bootbox',
  construct: Bootbox,
  props: bootboxProps,
  keys: {
    ...tenantKeys('host', 'ingress'),
    ...clusterKeys('clusterissuer'),
    host: 'host',
    machines: 'machines',
    whitelist: { finishes: ['allowFrom'] },
    whitelistHTTP: { finishes: ['allowFrom'] },
  },
  finish(draft) {
    readApplication(draft);
    readWhitelist(draft);
  },
});
