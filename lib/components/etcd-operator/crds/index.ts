import type { Crd } from '../../../kit';
import { versions, type EtcdOperatorVersion } from '../versions';
import { aenixKinds } from './aenix';
import { cozystackKinds } from './cozystack';

/** `EtcdCluster` comes first. */
export function crds(upstream: EtcdOperatorVersion = versions.newest): [Crd, ...Crd[]] {
  return upstream.has('aenixGroup') ? aenixKinds(upstream) : cozystackKinds();
}

export const crdsOfEveryVersion = (): Crd[] => versions.names.flatMap((name) => crds(versions.get(name)));
