import type { Crd } from '../../../kit';
import { versions, type KubeOvnVersion } from '../versions';
import { addressKinds } from './addresses';
import { Dialect } from './dialect';
import { egressGateway } from './egress-gateway';
import { nameResolver } from './name-resolver';
import { natKinds } from './nat';
import { natGateway } from './nat-gateway';
import { evpnKinds } from './routing';
import { underlayKinds } from './underlay';
import { vpcKinds } from './vpc';

export function crds(upstream: KubeOvnVersion = versions.newest): Crd[] {
  const d = new Dialect(upstream);
  return [
    ...[addressKinds, underlayKinds, vpcKinds, natGateway, egressGateway, natKinds].flatMap((kinds) => kinds(d)),
    ...(d.has('evpn') ? evpnKinds(d) : []),
    ...(d.isGenerated ? [nameResolver(d)] : []),
  ];
}

/** For `npm run import`, oldest first. */
export const crdsOfEveryVersion = (): Crd[] => versions.names.flatMap((name) => crds(versions.get(name)));
