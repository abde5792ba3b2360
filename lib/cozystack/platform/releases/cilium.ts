import { isDeepStrictEqual } from 'node:util';
import { deepCopy, unlessEmpty, when, type Endpoint, type JsonMap } from '../../../kit';
import { Cilium, readCiliumValues } from '../../../components/cilium';
import { KUBE_PRISM } from '../../control-plane';
import { FULL } from '../bundles';
import { defineNativeRelease } from '../definition';
import { nodeEndpoint, TALOS_FILE } from '../distribution';
import { podRangeErrors } from '../missing';

export const cilium = defineNativeRelease('cilium', {
  in: FULL,
  privileged: true,
  provides: 'cilium',
  podNetworkIn: ['distro-full'],
  valuesFiles: ({ config }) => [
    'values.yaml',
    TALOS_FILE,
    ...when(config.bundle === 'paas-full', 'values-kubeovn.yaml'),
  ],
  values({ config, addresses }) {
    const routing = { routingMode: 'native', autoDirectNodeRoutes: true, ipv4NativeRoutingCIDR: addresses.pods };
    return config.bundle === 'distro-full'
      ? { cilium: { ...routing, enableIPv4Masquerade: true, enableIdentityMark: true } }
      : {};
  },
  adapt({ mountsCgroups, localApiServer }, facts) {
    if (mountsCgroups && isDeepStrictEqual({ ...localApiServer }, { ...KUBE_PRISM })) return {};
    return { notTalos: true, values: hostValues(nodeEndpoint(facts), mountsCgroups) };
  },
  errors(context) {
    const { bundle } = context.config;
    const chained = bundle === 'paas-full';
    return [
      ...(chained ? [] : podRangeErrors(context)),
      ...when(context.native && context.facts.network.chained !== chained, {
        setting: 'cluster.network.chained',
        message: `must be ${chained} for a native cilium: ${bundle} runs it ${chained ? 'behind' : 'without'} Kube-OVN.`,
      }),
    ];
  },
  warnings: ({ facts, native }) =>
    when(facts.distribution && !native && !nodeEndpoint(facts), {
      setting: 'cluster.apiServer',
      message: `is missing, so on ${facts.distribution?.name} Cilium needs kube-proxy to reach the API server. Give its URL.`,
    }),
  native: {
    construct: Cilium,
    read: readCiliumValues,
    // The cluster's `network.chained` stands for the package's file for Kube-OVN.
    layers: ({ input }) => [
      { cilium: { ipv6: { enabled: false } } },
      input.valuesFiles?.includes(TALOS_FILE) ? hostValues(KUBE_PRISM, true) : {},
      input.values,
    ],
  },
});

function hostValues(server: Endpoint | undefined, mountsCgroups: boolean): JsonMap {
  const cgroup = mountsCgroups ? { autoMount: { enabled: false }, hostRoot: '/sys/fs/cgroup' } : undefined;
  return deepCopy({ cilium: unlessEmpty({ k8sServiceHost: server?.host, k8sServicePort: server?.port, cgroup }) });
}
