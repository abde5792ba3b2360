/** The values that the `networking` package passes to Kube-OVN and Cilium. */
import {
  CONTROL_PLANE_LABEL,
  familyOf,
  isAddress,
  rangeContains,
  rangesOverlap,
  unlessEmpty,
  when,
  type Cluster,
  type JsonMap,
  type SettingProblem,
} from '../../../../kit';
import { KUBE_PRISM } from '../../../control-plane';
import { firstHost, kubeOvnRanges } from '../../../network';
import { DEFAULT_NETWORK, type CozystackPackagesConfig } from './props';

/** The port that the generic variant assumes where none is stated. */
export const DEFAULT_API_PORT = 6443;

export interface Networking {
  /** Values by component. */
  readonly values: Record<string, JsonMap>;
  readonly problems: SettingProblem[];
  readonly warnings: SettingProblem[];
}

interface AddressPlan {
  readonly pods: string;
  readonly gateway: string;
  readonly services: string;
  readonly join: string;
}

/** The value of the control-plane label. Without a distribution the generic variant assumes that of k3s. */
export function genericLabelValue(cluster: Cluster): string {
  return cluster.traits?.controlPlaneLabelValue ?? 'true';
}

export function networking(cluster: Cluster, generic: boolean, given: CozystackPackagesConfig['network']): Networking {
  const plan = addressPlan(cluster, given);
  const server = generic
    ? (cluster.apiServer ?? { host: '', port: DEFAULT_API_PORT })
    : (cluster.traits?.localApiServer ?? KUBE_PRISM);
  const { controlPlane } = cluster.facts;
  const masters = generic && controlPlane.length === 0 ? when(isAddress(server.host), server.host) : controlPlane;
  const labelValue = genericLabelValue(cluster);
  const kubeOvn = {
    ipv4: kubeOvnRanges(plan),
    MASTER_NODES: unlessEmpty(masters.join(',')),
    MASTER_NODES_LABEL: generic ? CONTROL_PLANE_LABEL + (labelValue && `=${labelValue}`) : undefined,
  };
  const cilium = {
    k8sServiceHost: server.host,
    k8sServicePort: String(server.port),
    cgroup: { autoMount: { enabled: generic } },
  };
  const ipv6 = ipv6Ranges(cluster);
  return {
    values: { kubeovn: { 'kube-ovn': kubeOvn }, cilium: { cilium } },
    problems: [...ipv6.filter(({ alone }) => alone).map(({ problem }) => problem), ...contradictions(plan)],
    warnings: [...ipv6.map(({ problem }) => problem), ...(generic ? guesses(cluster) : [])],
  };
}

function addressPlan({ facts }: Cluster, { gateway, join }: CozystackPackagesConfig['network']): AddressPlan {
  const ipv4 = (key: 'pods' | 'services'): string =>
    facts.network[key]?.find((range) => familyOf(range) === 'ipv4') ?? DEFAULT_NETWORK[key];
  const pods = ipv4('pods');
  return { pods, services: ipv4('services'), join, gateway: gateway ?? firstHost(pods) };
}

function ipv6Ranges({ facts }: Cluster): { problem: SettingProblem; alone: boolean }[] {
  return (['pods', 'services'] as const).flatMap((key) => {
    const ranges = facts.network[key] ?? [];
    const range = ranges.find((one) => familyOf(one) === 'ipv6');
    const message = `${range} cannot be used: the networking package takes only IPv4. State an IPv4 range alone.`;
    return when(range, { problem: { setting: `cluster.network.${key}`, message }, alone: ranges.length === 1 });
  });
}

function contradictions({ pods, gateway, services, join }: AddressPlan): SettingProblem[] {
  const overlap = (setting: string, range: string, kind: string, other: string): SettingProblem[] =>
    when(rangesOverlap(range, other), {
      setting,
      message: `${range} overlaps the ${kind} range ${other}. Move one of them.`,
    });
  return [
    ...when(!rangeContains(pods, gateway), {
      setting: 'network.gateway',
      message: `${gateway} is outside the pod range ${pods} (podCIDR, or the cluster's network.pods). Use ${firstHost(pods)}.`,
    }),
    ...overlap('cluster.network.services', services, 'pod', pods),
    ...overlap('network.join', join, 'pod', pods),
    ...overlap('network.join', join, 'Service', services),
  ];
}

/** What the generic variant assumes in place of a missing fact. */
function guesses({ apiServer, facts }: Cluster): SettingProblem[] {
  if (!apiServer) {
    const message =
      'is missing, so Cilium uses the in-cluster address, which needs kube-proxy until Cilium runs. State the URL of the API server.';
    return [{ setting: 'cluster.apiServer', message }];
  }
  const outcome = isAddress(apiServer.host)
    ? `takes the API server's ${apiServer.host} for the only control-plane node, which is wrong for a load balancer or several nodes`
    : `looks the nodes up by label, since ${apiServer.host} is not an address`;
  return when(facts.controlPlane.length === 0, {
    setting: 'cluster.controlPlane',
    message: `is missing, so Kube-OVN ${outcome}. List the control-plane nodes' addresses.`,
  });
}
