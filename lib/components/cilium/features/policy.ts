import { allow, READ, when } from '../../../kit';
import type { Settings } from '../settings';
import type { Contribution } from './feature';

export function policy({ policy, hostFirewall, upstream }: Settings): Contribution {
  const { secretsNamespace: namespace, createSecretsNamespace: create, syncSecrets, readAllSecrets } = policy;
  return {
    config: {
      'enable-policy': policy.enforcement,
      'policy-audit-mode': policy.auditMode,
      'policy-cidr-match-mode': policy.cidrMatchMode,
      'mesh-auth-enabled': policy.authentication,
      'enable-local-redirect-policy': policy.localRedirect || undefined,
      'enable-host-firewall': hostFirewall || (upstream.has('statedHostFirewall') ? false : undefined),
      ...(!readAllSecrets && {
        'enable-policy-secrets-sync': syncSecrets || undefined,
        'policy-secrets-only-from-secrets-namespace': true,
        'policy-secrets-namespace': namespace,
      }),
    },
    agentRules: when(readAllSecrets, allow(upstream.has('watchedSecrets') ? READ : ['get'], '', 'secrets')),
    secrets: [{ name: 'tlsinterception', namespace, create, agentsRead: !readAllSecrets, operatorWrites: syncSecrets }],
  };
}

export function dnsProxy({ dnsProxy, cni }: Settings): Contribution {
  return {
    config: {
      'dnsproxy-enable-transparent-mode': dnsProxy.transparent ?? (cni.chainingMode === 'none' || undefined),
      'tofqdns-dns-reject-response-code': dnsProxy.rejectResponse,
      'tofqdns-enable-dns-compression': dnsProxy.compression,
      'tofqdns-endpoint-max-ip-per-hostname': dnsProxy.maxAddressesPerName,
      'tofqdns-idle-connection-grace-period': dnsProxy.idleConnectionGracePeriod,
      'tofqdns-min-ttl': dnsProxy.minTtl || undefined,
      'tofqdns-proxy-response-max-delay': dnsProxy.maxResponseDelay,
    },
  };
}
