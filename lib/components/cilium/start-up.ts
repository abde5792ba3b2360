/** The checks that the agent makes as it starts. They read its final options, so `extraConfig` and flags count. */
import { when, type SettingProblem } from '../../kit';
import type { ConfigData } from './config';
import type { Settings } from './settings';

const MAGLEV_SIZES = [251, 509, 1021, 2039, 4093, 8191, 16381, 32749, 65521, 131071];
const BUFFER_SIZES = Array.from({ length: 16 }, (_, index) => 2 ** (index + 1) - 1);

function fault(condition: unknown, setting: string, cause: string, fix: string): SettingProblem[] {
  return when(condition, { setting, message: `${cause}, so the agent exits at start. ${fix}` });
}

function doubt(condition: unknown, setting: string, cause: string, fix: string): SettingProblem[] {
  return when(condition, { setting, message: `${cause}. Cilium's agent refuses to start with that. ${fix}` });
}

export function startUpProblems(
  { agent, upstream }: Settings,
  data: ConfigData,
): Record<'errors' | 'warnings', SettingProblem[]> {
  const options = new Map(Object.entries(data));
  for (const argument of agent.extraArgs) {
    const [, name, value = 'true'] = /^--([\w-]+)(?:=(.*))?$/s.exec(argument) ?? [];
    if (name) options.set(name, value);
  }
  const isOn = (name: string): boolean => options.get(name) === 'true';
  const isOff = (name: string): boolean => options.get(name) === 'false';

  const tunnel = options.get('routing-mode') === 'tunnel';
  const directRoutes = isOn('auto-direct-node-routes');
  const skipsConntrack = isOn('install-no-conntrack-iptables-rules');
  const nodePorts = isOn('kube-proxy-replacement') || isOn('enable-node-port');
  const mode = options.get('bpf-lb-mode');
  const dsr = nodePorts && (mode === 'dsr' || mode === 'hybrid');
  const geneve = options.get('tunnel-protocol') === 'geneve';
  const geneveDispatch = options.get('bpf-lb-dsr-dispatch') === 'geneve';
  const tableSize = options.get('bpf-lb-maglev-table-size');
  const bufferSize = options.get('hubble-event-buffer-capacity');
  const bpfMasquerade = isOn('enable-bpf-masquerade');
  const ipv4Masquerade = !isOff('enable-ipv4-masquerade');
  const masquerades = ipv4Masquerade || !isOff('enable-ipv6-masquerade');
  const egressGateway = isOn('enable-egress-gateway');

  const errors = [
    ...fault(isOff('enable-ipv4') && !isOn('enable-ipv6'), 'ipv4', 'is off and so is IPv6', 'Turn one on.'),
    ...fault(
      tunnel && directRoutes,
      'routing.autoDirectNodeRoutes',
      'cannot be used with a tunnel',
      'Set the routing mode to "native", or turn it off.',
    ),
    ...fault(
      isOn('direct-routing-skip-unreachable') && !directRoutes,
      'routing.skipUnreachableNodes',
      'needs autoDirectNodeRoutes',
      'Turn that on, or this off.',
    ),
    ...fault(
      skipsConntrack && (tunnel || isOff('enable-ipv4')),
      'routing.skipConntrack',
      'needs native routing and IPv4',
      'Turn it off.',
    ),
    ...fault(
      dsr && tunnel && !(geneve && geneveDispatch),
      'loadBalancer.mode',
      `"${mode}" works over a tunnel only with Geneve`,
      'Set the tunnel protocol and dsrDispatch to "geneve", or route natively.',
    ),
    ...fault(
      dsr && !tunnel && geneveDispatch && !geneve,
      'loadBalancer.dsrDispatch',
      '"geneve" needs that tunnel protocol even with native routing',
      'Set the tunnel protocol to "geneve".',
    ),
    ...fault(
      tableSize && options.get('bpf-lb-algorithm') === 'maglev' && !MAGLEV_SIZES.includes(Number(tableSize)),
      'loadBalancer.maglev.tableSize',
      `${tableSize} is not a size that Cilium knows`,
      `Use one of: ${MAGLEV_SIZES.join(', ')}.`,
    ),
    ...fault(
      bufferSize !== undefined && isOn('enable-hubble') && !BUFFER_SIZES.includes(Number(bufferSize)),
      'hubble.eventBufferCapacity',
      `${bufferSize} is not one less than a power of two, from 1 to 65535`,
      `Use ${BUFFER_SIZES.find((size) => size >= Number(bufferSize)) ?? 65535}.`,
    ),
    ...fault(bpfMasquerade && !masquerades, 'masquerade.bpf', 'is on while nothing is masqueraded', 'Turn it off.'),
    ...fault(
      bpfMasquerade && ipv4Masquerade && !nodePorts && upstream.has('serviceSwitches'),
      'masquerade.bpf',
      'needs Cilium to serve NodePorts',
      'Turn kubeProxyReplacement or nodePort on.',
    ),
    ...fault(
      egressGateway && !(bpfMasquerade && ipv4Masquerade),
      'egressGateway',
      'needs IPv4 masquerading in eBPF',
      'Turn both on.',
    ),
  ];
  // The chart renders these, and we could not tell for each version that its agent has the check.
  const warnings = [
    ...doubt(
      tunnel && options.get('ipam') === 'eni',
      'routing.mode',
      'is "tunnel" with ENI addresses',
      'Use "native".',
    ),
    ...doubt(
      isOn('enable-ip-masq-agent') && !bpfMasquerade,
      'masquerade.agent',
      'is on without masquerading in eBPF',
      'Turn that on.',
    ),
    ...doubt(
      bpfMasquerade && options.get('egress-masquerade-interfaces'),
      'masquerade.interfaces',
      'is given with masquerading in eBPF',
      'Name them in devices instead.',
    ),
    ...when(egressGateway && isOn('enable-cilium-endpoint-slice'), {
      setting: 'endpointSlices',
      message: 'is on beside the egress gateway. Some versions of the agent refuse to start with both. Check yours.',
    }),
  ];
  return { errors, warnings };
}
