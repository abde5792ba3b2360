import { shorten, valuesReader } from '../../../kit';
import { orDefault, readNamespace, same, under, type Draft } from '../../../kit/values';
import { PLATFORM_KEYS } from '../../values';
import { CozyProxy } from './cozy-proxy';
import { cozyProxyProps, type CozyProxyProps } from './props';

const CHART = 'cozy-proxy';

function shortened(value: unknown): unknown {
  return typeof value === 'string' && value ? shorten(value) : orDefault(value);
}

/** With `fullnameOverride` emptied, the chart names its objects after the release. */
function nameAfterRelease(draft: Draft): void {
  const key = `${CHART}.fullnameOverride`;
  if (draft.value(key) === undefined || draft.get('fullName') !== undefined) return;
  const given = draft.get('name');
  const name = typeof given === 'string' ? given : CHART;
  draft.set('fullName', shorten(draft.id === name ? name : `${draft.id}-${name}`), key);
}

/** Reads the values of Cozystack's cozy-proxy chart. */
export const readCozyProxyValues = valuesReader<CozyProxyProps>({
  name: CHART,
  construct: CozyProxy,
  props: cozyProxyProps,
  keys: {
    ...PLATFORM_KEYS,
    ...under(CHART, '', {
      ...same('image.repository', 'image.tag'),
      'image.pullPolicy': 'pullPolicy',
      ...under('daemonset', '', same('hostNetwork', 'podAnnotations', 'podLabels')),
      'rbac.create': 'rbac',
      nameOverride: { to: 'name', read: shortened },
      fullnameOverride: { to: 'fullName', read: shortened },
    }),
  },
  finish: (draft) => {
    readNamespace(draft);
    nameAfterRelease(draft);
  },
});
