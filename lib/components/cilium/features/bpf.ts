import { unlessEmpty, when } from '../../../kit';
import type { Settings } from '../settings';
import type { Contribution } from './feature';

export function bpf({ bpf, cni, upstream }: Settings): Contribution {
  const { maps, events, datapathMode } = bpf;
  return {
    config: {
      'datapath-mode': datapathMode,
      'enable-tcx': bpf.tcx,
      'enable-bpf-tproxy': bpf.tproxy,
      'enable-host-legacy-routing': bpf.hostLegacyRouting ?? (cni.chainingMode !== 'none' || undefined),
      'enable-bpf-clock-probe': bpf.clockProbe,
      'vlan-bpf-bypass': unlessEmpty(bpf.vlanBypass),
      'bpf-conntrack-accounting': bpf.conntrackAccounting ? 1 : undefined,
      'preallocate-bpf-maps': maps.preallocate,
      'bpf-distributed-lru': maps.distributedLru,
      'bpf-map-dynamic-size-ratio': maps.dynamicSizeRatio,
      'bpf-lb-map-max': maps.loadBalancer,
      'bpf-policy-map-max': maps.policy,
      'bpf-ct-global-tcp-max': maps.conntrackTcp,
      'bpf-ct-global-any-max': maps.conntrackAny,
      'bpf-nat-global-max': maps.nat,
      'bpf-neigh-global-max': maps.neighbors,
      'bpf-node-map-max': maps.nodes,
      'bpf-events-drop-enabled': events.drop,
      'bpf-events-policy-verdict-enabled': events.policyVerdict,
      'bpf-events-trace-enabled': events.trace,
      'monitor-aggregation': events.aggregation,
      'monitor-aggregation-interval': events.aggregationInterval,
      'monitor-aggregation-flags': events.aggregationFlags,
    },
    errors: when(upstream.has('tproxyNeedsVeth') && bpf.tproxy && datapathMode.startsWith('netkit'), {
      setting: 'bpf.tproxy',
      message: `does not work with the datapath mode ${datapathMode}. Turn it off, or use veth.`,
    }),
  };
}
