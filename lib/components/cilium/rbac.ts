import type { Construct } from 'constructs';
import type { PolicyRule } from 'kubernetes-types/rbac/v1';
import { when } from '../../kube/json';
import { namespaceObject } from '../../kube/kinds';
import type { Metadata } from '../../kube/object';
import { allow, grantClusterWide, grantInNamespace, READ, READ_WRITE, serviceAccount, WRITE } from '../../kube/rbac';
import { AGENT } from './agent';
import { OPERATOR } from './operator';
import type { Settings } from './settings';
import { CONFIG_MAP, PART_OF, SECRETS_NAMESPACE } from './shared';

const GROUP = 'cilium.io';

/** The resources that the agent watches, without the `cilium` that starts each name. */
const WATCHED = [
  'bgpadvertisements',
  'bgpnodeconfigs',
  'bgppeerconfigs',
  'bgppeeringpolicies',
  'cidrgroups',
  'clusterwideenvoyconfigs',
  'clusterwidenetworkpolicies',
  'egressgatewaypolicies',
  'endpoints',
  'endpointslices',
  'envoyconfigs',
  'identities',
  'l2announcementpolicies',
  'loadbalancerippools',
  'localredirectpolicies',
  'networkpolicies',
  'nodeconfigs',
  'nodes',
  'podippools',
];

/** The CRDs that the operator creates and keeps up to date, as far as their features are on. */
export const CRD_NAMES: readonly string[] = [
  ...WATCHED,
  'bgpclusterconfigs',
  'bgpnodeconfigoverrides',
  'gatewayclassconfigs',
].map((plural) => `cilium${plural}.${GROUP}`);

function allowOwn(verbs: readonly string[], ...plurals: string[]): PolicyRule {
  return allow(verbs, GROUP, ...plurals.map((plural) => `cilium${plural}`));
}

/** Both accounts with their permissions, and the namespace of the Secrets that policies refer to. */
export function grantAccounts(scope: Construct, settings: Settings): void {
  const named = (name: string, namespace?: string): Metadata => ({ name, namespace, labels: PART_OF });
  const agent = serviceAccount(scope, { name: AGENT, namespace: settings.namespace });
  const operator = serviceAccount(scope, { name: OPERATOR, namespace: settings.namespace });

  grantClusterWide(scope, { metadata: named(AGENT), to: agent, rules: agentRules(settings) });
  grantClusterWide(scope, { metadata: named(OPERATOR), to: operator, rules: operatorRules() });
  grantInNamespace(scope, {
    metadata: named('cilium-config-agent', settings.namespace),
    to: agent,
    rules: [allow(READ, '', 'configmaps')],
  });

  namespaceObject(scope, named(SECRETS_NAMESPACE));
  grantInNamespace(scope, {
    metadata: named('cilium-tlsinterception-secrets', SECRETS_NAMESPACE),
    to: agent,
    rules: [allow(READ, '', 'secrets')],
  });
  grantInNamespace(scope, {
    metadata: named('cilium-operator-tlsinterception-secrets', SECRETS_NAMESPACE),
    to: operator,
    rules: [allow(WRITE, '', 'secrets')],
  });
}

function agentRules({ l2Announcements }: Settings): PolicyRule[] {
  return [
    allow(READ, '', 'endpoints', 'namespaces', 'nodes', 'pods', 'services'),
    allow(READ, 'apiextensions.k8s.io', 'customresourcedefinitions'),
    allow(READ, 'discovery.k8s.io', 'endpointslices'),
    allow(READ, 'networking.k8s.io', 'networkpolicies'),
    ...when(l2Announcements, allow(['create', 'get', 'list', 'update', 'delete'], 'coordination.k8s.io', 'leases')),
    allowOwn(['list', 'watch'], ...WATCHED),
    allowOwn(['create', 'update'], 'identities', 'nodes'),
    allowOwn(['create', 'get', 'patch', 'delete'], 'endpoints'),
    allowOwn(['get', 'update'], 'nodes', 'nodes/status'),
    allowOwn(['patch'], 'bgpnodeconfigs/status', 'endpoints/status', 'l2announcementpolicies/status'),
  ];
}

function operatorRules(): PolicyRule[] {
  return [
    allow(READ, '', 'endpoints', 'namespaces', 'secrets', 'services'),
    allow([...READ, 'delete'], '', 'pods'),
    allow(['list', 'watch', 'patch'], '', 'nodes'),
    allow(['patch'], '', 'nodes/status'),
    allow(['update', 'patch'], '', 'services/status'),
    { ...allow(['patch'], '', 'configmaps'), resourceNames: [CONFIG_MAP] },
    allow([...READ, 'create'], 'apiextensions.k8s.io', 'customresourcedefinitions'),
    { ...allow(['update'], 'apiextensions.k8s.io', 'customresourcedefinitions'), resourceNames: [...CRD_NAMES] },
    allow(['create', 'get', 'update'], 'coordination.k8s.io', 'leases'),
    allow(READ, 'discovery.k8s.io', 'endpointslices'),
    allowOwn(READ, 'bgpclusterconfigs', 'bgpnodeconfigoverrides', 'bgppeeringpolicies', 'loadbalancerippools'),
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
  ];
}
