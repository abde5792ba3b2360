/** How an egress gateway speaks to the physical network's routers. */
import { schema as s, type Crd } from '../../../kit';
import type { Dialect } from './dialect';
import * as f from './shared';

export const evpnKinds = (d: Dialect): Crd[] => [
  d.kind({
    names: f.names('BgpConf', 'bgp-conf', 'bgp-confs'),
    description: 'The BGP session of an egress gateway with its neighbours.',
    spec: s.object({
      ...f.texts('routerId', 'password', 'connectTime', 'holdTime', 'keepaliveTime'),
      ...f.switches('ebgpMultiHop', 'gracefulRestart'),
      localASN: s.int32(),
      peerASN: s.int32(),
      neighbours: s.strings(),
    }),
  }),
  d.kind({
    names: f.names('EvpnConf', 'evpn-conf', 'evpn-confs'),
    description: 'The EVPN network that an egress gateway joins.',
    spec: s.object({ vni: s.int32(), routeTargets: s.strings() }),
  }),
];
