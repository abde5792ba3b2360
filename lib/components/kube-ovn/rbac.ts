import type { Construct } from 'constructs';
import {
  accountSubject,
  allow,
  clusterRole,
  clusterRoleBinding,
  grantInNamespace,
  READ,
  READ_WRITE,
  roleBinding,
  secretReferences,
  serviceAccount,
  when,
} from '../../kit';
import type { PolicyRule } from '../../kube/k8s';
import { GROUP } from './crds/shared';
import { TLS_SECRET, type Settings } from './settings';
import type { KubeOvnVersion } from './versions';

const CERTIFICATES = 'certificates.k8s.io';

/** A service account with the ClusterRole `system:<name>`. Its pods ask for their token themselves. */
export function systemAccount(
  scope: Construct,
  account: { name: string; namespace: string },
  rules: PolicyRule[],
  pullSecrets: readonly string[] = [],
): void {
  serviceAccount(scope, account, {
    automountServiceAccountToken: false,
    imagePullSecrets: secretReferences(pullSecrets),
  });
  const metadata = { name: `system:${account.name}`, annotations: { 'rbac.authorization.k8s.io/system-only': 'true' } };
  clusterRoleBinding(scope, account, clusterRole(scope, metadata, rules), [accountSubject(account)]);
}

export function accounts(scope: Construct, { namespace, pullSecrets, upstream }: Settings): void {
  systemAccount(scope, { name: 'ovn-ovs', namespace }, ovsRules(), pullSecrets);

  // These serve metrics, and with secure serving ask the API server who may read them.
  const servers = { ovn: controllerRules(upstream), 'kube-ovn-cni': cniRules(), 'kube-ovn-app': observerRules() };
  const reviews = [
    allow(['create'], 'authentication.k8s.io', 'tokenreviews'),
    allow(['create'], 'authorization.k8s.io', 'subjectaccessreviews'),
  ];
  const authenticationReader = { kind: 'Role', name: 'extension-apiserver-authentication-reader' };
  for (const [name, rules] of Object.entries(servers)) {
    const account = { name, namespace };
    systemAccount(scope, account, [...rules, ...reviews], pullSecrets);
    roleBinding(scope, account, authenticationReader, [accountSubject(account)]);
  }

  grantInNamespace(scope, {
    metadata: { name: 'secret-reader-ovn-ipsec', namespace },
    binding: 'kube-ovn-cni-secret-reader',
    to: { name: 'kube-ovn-cni', namespace },
    rules: [{ ...allow(READ, '', 'secrets'), resourceNames: ['ovn-ipsec-ca'] }],
  });
}

const recordEvents = (): PolicyRule => allow(['create', 'patch', 'update'], '', 'events');

function controllerRules({ has }: KubeOvnVersion): PolicyRule[] {
  const withStatus = [
    ...['vpcs', 'vpc-nat-gateways', 'vpc-egress-gateways', 'vpc-dnses', 'dnsnameresolvers', 'switch-lb-rules'],
    ...['subnets', 'ippools', 'vips', 'vlans', 'provider-networks', 'security-groups', 'qos-policies'],
    ...['iptables-eips', 'iptables-fip-rules', 'iptables-dnat-rules', 'iptables-snat-rules'],
    ...['ovn-eips', 'ovn-fips', 'ovn-dnat-rules', 'ovn-snat-rules'],
  ].flatMap((resource) => [resource, `${resource}/status`]);
  return [
    allow(READ_WRITE, GROUP, 'ips', ...withStatus),
    allow([...READ, 'patch'], '', 'pods', 'namespaces'),
    allow([...READ, 'patch', 'update'], '', 'nodes'),
    allow(['create'], '', 'pods/exec'),
    allow(READ_WRITE, '', 'services', 'services/status'),
    allow([...READ, 'create', 'update'], '', 'endpoints'),
    allow(['get', 'create'], '', 'secrets'),
    recordEvents(),
    allow(READ, ['', 'networking.k8s.io'], 'networkpolicies', 'configmaps'),
    allow(READ, 'discovery.k8s.io', 'endpointslices'),
    allow(['get'], 'apps', 'daemonsets'),
    allow([...READ, 'create', 'update', 'delete'], 'apps', 'deployments', 'deployments/scale'),
    allow(['get', 'list', 'create', 'update', 'delete'], 'apps', 'statefulsets'),
    allow(['get', 'watch', 'create', 'update', 'patch'], 'coordination.k8s.io', 'leases'),
    allow(['get'], 'apiextensions.k8s.io', 'customresourcedefinitions'),
    allow(READ, 'k8s.cni.cncf.io', 'network-attachment-definitions'),
    allow(READ, 'kubevirt.io', 'virtualmachines', 'virtualmachineinstances', 'virtualmachineinstancemigrations'),
    allow(
      READ,
      'policy.networking.k8s.io',
      'adminnetworkpolicies',
      'baselineadminnetworkpolicies',
      'clusternetworkpolicies',
    ),
    allow(READ, CERTIFICATES, 'certificatesigningrequests'),
    allow(['update'], CERTIFICATES, 'certificatesigningrequests/status', 'certificatesigningrequests/approval'),
    { ...allow(['approve', 'sign'], CERTIFICATES, 'signers'), resourceNames: [`${GROUP}/signer`] },
    ...when(has('evpn'), allow(READ_WRITE, GROUP, 'bgp-confs', 'evpn-confs')),
    ...when(has('metalLbStatus'), allow(READ, 'metallb.io', 'servicel2statuses')),
    ...when<PolicyRule>(has('tlsRotation'), { ...allow(['update'], '', 'secrets'), resourceNames: [TLS_SECRET] }),
  ];
}

function ovsRules(): PolicyRule[] {
  return [
    allow(['get', 'patch'], '', 'pods'),
    allow(['get'], '', 'services'),
    allow(['list'], 'discovery.k8s.io', 'endpointslices'),
    allow(['get', 'list'], 'apps', 'controllerrevisions'),
  ];
}

function cniRules(): PolicyRule[] {
  return [
    allow(READ, GROUP, 'subnets', 'vlans', 'provider-networks'),
    allow([...READ, 'patch'], ['', GROUP], 'ovn-eips', 'ovn-eips/status', 'nodes', 'nodes/status', 'pods', 'services'),
    allow(['get', 'update'], GROUP, 'ips'),
    allow(READ, '', 'configmaps'),
    recordEvents(),
    allow([...READ, 'create', 'delete'], CERTIFICATES, 'certificatesigningrequests'),
  ];
}

function observerRules(): PolicyRule[] {
  return [allow(['get', 'list'], '', 'pods', 'nodes'), allow(['get'], 'apps', 'daemonsets')];
}
