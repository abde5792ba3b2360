import { isList, valuesReader } from '../../../kit';
import { isOn, same, under, type Draft } from '../../../kit/values';
import { clusterKeys, RATIO_KEYS, readApplication, tenantKeys } from '../../application-values';
import { SIZING_KEYS } from '../../presets';
import { HttpCache } from './http-cache';
import { httpCacheProps, type HttpCacheProps } from './props';

function readWhitelist(draft: Draft): void {
  const list = draft.value('whitelist') ?? [];
  const isEmpty = isList(list) && list.length === 0;
  if (!draft.read('whitelistHTTP', isOn)) {
    if (!isEmpty) draft.warn('whitelist', 'has no effect while whitelistHTTP is off, so every address gets in.');
  } else if (isEmpty)
    draft.refuse('whitelistHTTP', 'is on, but whitelist is empty. List who may connect, or turn it off.');
  else draft.set('allowFrom', list, 'whitelist');
}

/** Reads the values of Cozystack's http-cache chart. */
export const readHttpCacheValues = valuesReader<HttpCacheProps>({
  name: 'http-cache',
  construct: HttpCache,
  props: httpCacheProps,
  keys: {
    ...same('endpoints', 'size', 'storageClass', 'external'),
    whitelist: { finishes: ['allowFrom'] },
    whitelistHTTP: { finishes: ['allowFrom'] },
    ...under('haproxy', 'haproxy', { ...same('replicas'), ...SIZING_KEYS }),
    ...under('nginx', 'nginx', { ...same('replicas'), ...SIZING_KEYS }),
    ...tenantKeys(),
    ...RATIO_KEYS,
    ...clusterKeys('bundle-enable'),
  },
  finish: (draft) => {
    readApplication(draft);
    readWhitelist(draft);
  },
});
