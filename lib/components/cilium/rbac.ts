import {
  allow,
  grantClusterWide,
  grantInNamespace,
  READ,
  READ_WRITE,
  serviceAccount,
  when,
  type Metadata,
  type Release,
} from '../../kit';
import type { PolicyRule } from '../../kube/k8s';
import type { Contribution } from './features/feature';
import { metadataOf } from './metadata';
import { grantSecrets } from './secrets';
import type { Settings } from './settings';
import { CONFIG_MAP, PART_OF } from './shared';
import type { CiliumVersion } from './versions';
import { OPERATOR } from './workloads/operator';

const GROUP = 'cilium.io';
const CRDS = ['apiextensions.k8s.io', 'customresourcedefinitions'] as const;

/** The resources that the agent watches, without the `cilium` that starts each name. */
function watched({ has }: CiliumVersion): string[] {
  return [
    ...[
      'bgpadvertisements',
      'bgpnodeconfigs',
      'bgppeerconfigs',
      ...when(has('bgpPeeringPolicies'), 'bgppeeringpolicies'),
    ],
    ...['cidrgroups', 'clusterwideenvoyconfigs', 'clusterwidenetworkpolicies'],
    ...when(has('datapathPlugins'), 'datapathplugins'),
    ...['egressgatewaypolicies', 'endpoints', 'endpointslices', 'envoyconfigs', 'identities'],
    ...['l2announcementpolicies', 'loadbalancerippools', 'localredirectpolicies', 'networkpolicies'],
    ...['nodeconfigs', 'nodes', 'podippools'],
  ];
}

/** The CRDs that the operator creates and keeps up to date, as far as their features are on. */
export function crdNames(upstream: CiliumVersion): string[] {
  return [...watched(upstream), 'bgpclusterconfigs', 'bgpnodeconfigoverrides', 'gatewayclassconfigs']
    .filter((plural) => plural !== 'bgppeeringpolicies' || upstream.has('bgpPeeringPolicyCrd'))
    .map((plural) => `cilium${plural}.${GROUP}`);
}

function allowOwn(verbs: readonly string[], ...plurals: string[]): PolicyRule {
  return allow(verbs, GROUP, ...plurals.map((plural) => `cilium${plural}`));
}

/** The accounts of the agent and the operator, with their own rights and those that the features add. */
export function grantAccounts(scope: Release, settings: Settings, features: readonly Contribution[]): void {
  const { agent, operator, eni, upstream } = settings;
  const ofAgent = (name: string): Metadata => metadataOf(settings, name, PART_OF, agent.annotations);
  const ofOperator = (name: string): Metadata => metadataOf(settings, name, PART_OF, operator.annotations);
  const annotations = { ...operator.annotations, ...(eni?.iamRole && { 'eks.amazonaws.com/role-arn': eni.iamRole }) };
  const accounts = {
    agent: serviceAccount(scope, metadataOf(settings, agent.serviceAccount, {}, agent.annotations)),
    operator: serviceAccount(scope, metadataOf(settings, operator.serviceAccount, {}, annotations)),
  };

  const added = (kind: 'agentRules' | 'operatorRules'): PolicyRule[] => features.flatMap((each) => each[kind] ?? []);
  grantClusterWide(scope, {
    metadata: ofAgent('cilium'),
    to: accounts.agent,
    rules: agentRules(upstream, added('agentRules')),
  });
  grantClusterWide(scope, {
    metadata: ofOperator(OPERATOR),
    to: accounts.operator,
    rules: [...operatorRules(settings), ...added('operatorRules')],
  });
  grantInNamespace(scope, {
    metadata: ofAgent('cilium-config-agent'),
    to: accounts.agent,
    rules: [allow(READ, '', 'configmaps')],
  });
  if (upstream.has('ztunnelRole')) {
    grantInNamespace(scope, {
      metadata: ofOperator(`${OPERATOR}-ztunnel`),
      to: accounts.operator,
      rules: [
        allow([...READ, 'create', 'delete'], 'apps', 'daemonsets'),
        ...when(upstream.has('operatorReadsAccounts'), allow(READ, '', 'serviceaccounts')),
      ],
    });
  }
  const secrets = features.flatMap((each) => each.secrets ?? []);
  grantSecrets(scope, settings, secrets, accounts);
}

function agentRules(upstream: CiliumVersion, added: readonly PolicyRule[]): PolicyRule[] {
  return [
    allow(READ, '', ...when(upstream.has('endpoints'), 'endpoints'), 'namespaces', 'nodes', 'pods', 'services'),
    allow(READ, ...CRDS),
    allow(READ, 'discovery.k8s.io', 'endpointslices'),
    allow(READ, 'networking.k8s.io', 'networkpolicies'),
    ...added,
    allowOwn(['list', 'watch'], ...watched(upstream)),
    allowOwn(['create', 'update'], 'identities', 'nodes'),
    allowOwn(['create', 'get', 'patch', 'delete'], 'endpoints'),
    allowOwn(['get', 'update'], 'nodes', 'nodes/status'),
    allowOwn(['patch'], 'bgpnodeconfigs/status', 'endpoints/status', 'l2announcementpolicies/status'),
  ];
}

function operatorRules({ operator, policy, ingress, gatewayApi, bgp, upstream }: Settings): PolicyRule[] {
  const { has } = upstream;
  const read = [
    ...when(has('endpoints'), 'endpoints'),
    'namespaces',
    ...when(ingress ?? gatewayApi ?? bgp ?? policy.syncSecrets, 'secrets'),
    ...when(has('operatorReadsAccounts'), 'serviceaccounts'),
    'services',
  ];
  const restartsPods = operator.restartUnmanagedPods && operator.unmanagedPodsIntervalSeconds > 0;
  const bgpCrds = crdNames(upstream).filter((name) => name.startsWith('ciliumbgp'));
  const bgpConfigs = ['bgpclusterconfigs', 'bgpnodeconfigoverrides'];
  return [
    allow(READ, '', ...read),
    allow([...READ, ...when(restartsPods, 'delete')], '', 'pods'),
    allow(['list', 'watch', ...when(operator.removeNodeTaints, 'patch')], '', 'nodes'),
    ...when(operator.setNodeNetworkStatus, allow(['patch'], '', 'nodes/status')),
    allow(['update', 'patch'], '', 'services/status'),
    { ...allow(['patch'], '', 'configmaps'), resourceNames: [CONFIG_MAP] },
    allow([...READ, 'create'], ...CRDS),
    { ...allow(['update'], ...CRDS), resourceNames: crdNames(upstream) },
    allow(['create', 'get', 'update'], 'coordination.k8s.io', 'leases'),
    allow(READ, 'discovery.k8s.io', 'endpointslices'),
    allowOwn(
      READ,
      ...bgpConfigs,
      ...when(has('bgpPeeringPolicies'), 'bgppeeringpolicies'),
      ...when(has('datapathPlugins'), 'datapathplugins'),
      'loadbalancerippools',
    ),
    allowOwn(READ_WRITE, 'bgpadvertisements', 'bgpnodeconfigs', 'bgppeerconfigs', 'endpointslices', 'envoyconfigs'),
    allowOwn(
      [...READ, 'create', 'update', 'patch', 'deletecollection'],
      'clusterwidenetworkpolicies',
      'networkpolicies',
    ),
    allowOwn([...READ, 'create', 'update', 'delete'], 'nodes'),
    allowOwn([...READ, 'create'], 'podippools'),
    allowOwn(['list', 'watch', 'delete'], 'endpoints'),
    allowOwn(['list', 'watch', 'update', 'delete'], 'identities'),
    allowOwn(['update', 'patch'], 'clusterwidenetworkpolicies/status', 'networkpolicies/status'),
    allowOwn(['update'], 'bgpclusterconfigs/status', 'bgppeerconfigs/status', 'nodes/status'),
    allowOwn(['patch'], 'loadbalancerippools/status'),
    ...when(has('endpointSlices'), allowOwn(['deletecollection'], 'endpointslices')),
    ...when(has('operatorWritesBgp'), allowOwn(READ_WRITE, ...bgpConfigs, 'cidrgroups'), {
      ...allow(['update'], CRDS[0], `${CRDS[1]}/status`),
      resourceNames: bgpCrds,
    }),
  ];
}
