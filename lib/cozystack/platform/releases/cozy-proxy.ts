import { CozyProxy, readCozyProxyValues } from '../../components/cozy-proxy';
import { SYSTEM_NAMESPACE } from '../../system';
import { defineNativeRelease } from '../definition';
import { NETWORK } from './network';

export const cozyProxy = defineNativeRelease('cozy-proxy', {
  in: ['paas-full'],
  optionalIn: ['distro-full'],
  namespace: SYSTEM_NAMESPACE,
  after: [...NETWORK],
  native: { construct: CozyProxy, read: readCozyProxyValues },
});
