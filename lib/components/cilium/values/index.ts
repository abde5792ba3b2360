import { valuesReader } from '../../../kit';
import { readNamespace, type Draft } from '../../../kit/values';
import { Cilium } from '../cilium';
import { ciliumProps, type CiliumProps } from '../props';
import { settle } from '../settings';
import { versions } from '../versions';
import { unset } from './common';
import { COZYSTACK_KEYS, finishCozystack } from './cozystack';
import { finishUpstream, startUpstream, upstreamKeys } from './upstream';

/** Cozystack's wrapper has all its values under `cilium`, and no version of Cilium to choose. */
function isUpstream({ options, values }: Draft): boolean {
  const keys = Object.keys(values).filter((key) => key !== '_cluster');
  return options.chartVersion !== undefined || (keys.length > 0 && !keys.includes('cilium'));
}

/** Reads the values of Cilium's own chart, or under `cilium:` those of Cozystack's wrapper around it. */
export const readCiliumValues = valuesReader<CiliumProps>({
  name: 'cilium',
  construct: Cilium,
  props: ciliumProps,
  keys: COZYSTACK_KEYS,
  otherChart: { title: "Cilium's own chart", keys: () => upstreamKeys(versions.newest) },
  keysFor: (draft) => (isUpstream(draft) ? startUpstream(draft) : COZYSTACK_KEYS),
  finish(draft) {
    readNamespace(draft);
    if (draft.get('apiServer.host') === undefined) unset(draft, 'apiServer');
    if (draft.get('defaults') === 'upstream') finishUpstream(draft);
    else finishCozystack(draft);
  },
  meaning(props, facts) {
    const config = ciliumProps.safeParse(props, { jitless: true }).data;
    return config && { ...settle(config, facts), upstream: undefined };
  },
});
