/** The values of Cilium's own chart. */
import { show, Version } from '../../../../kit';
import type { Draft, Rows } from '../../../../kit/values';
import { versions, type CiliumVersion } from '../../versions';
import { fills } from '../common';
import { removeOptions } from '../nulls';
import { finishHubble, hubbleKeys } from './hubble';
import { finishNetwork, networkKeys } from './network';
import { finishOptions, optionKeys } from './options';
import { text, typed } from './rows';
import { finishServices, SERVICE_KEYS } from './services';
import { INERT_KEYS, refuseNullBlocks, refuseUnsupported, unsupportedKeys } from './unsupported';
import { finishWorkloads, workloadKeys } from './workloads';

const COMPATIBILITY = 'upgradeCompatibility';

/** The keys that we read. */
export function upstreamKeys(upstream: CiliumVersion): Rows {
  return typed({
    ...workloadKeys(upstream),
    ...networkKeys(upstream),
    ...SERVICE_KEYS,
    ...hubbleKeys(upstream),
    [COMPATIBILITY]: fills('envoy', 'policy.syncSecrets', 'masquerade.ipv4', 'proxy.aggregatedXds'),
    ...optionKeys(),
    ...INERT_KEYS,
  });
}

/** Marks the draft as this chart's, and gives a row for every key that the chart has. */
export function startUpstream(draft: Draft): Rows {
  draft.props.defaults = 'upstream';
  const rows = { ...upstreamKeys(versionOf(draft)), ...unsupportedKeys() };
  refuseNullBlocks(draft, Object.keys(rows), draft.values);
  return rows;
}

export function finishUpstream(draft: Draft): void {
  const upstream = versionOf(draft);
  const since = firstInstalled(draft);
  finishNetwork(draft, upstream, since);
  finishServices(draft);
  finishWorkloads(draft, upstream, since);
  finishHubble(draft, upstream);
  removeOptions(draft, '');
  finishOptions(draft, upstream);
  refuseUnsupported(draft);
}

function versionOf(draft: Draft): CiliumVersion {
  return versions.get(versions.prop.parse(draft.get('version')));
}

/** Tells whether the cluster was first installed with a minor version or a later one, and so has its defaults. */
function firstInstalled(draft: Draft): (minor: number) => boolean {
  const stated = text(draft, COMPATIBILITY);
  const first = Version.parse(stated ?? '');
  if (stated !== undefined && !first?.atLeast(1, 14)) {
    draft.refuse(COMPATIBILITY, `${show(stated)} is not supported. Use "1.14" or a later version.`);
  }
  return (minor) => first?.atLeast(1, minor) ?? true;
}
