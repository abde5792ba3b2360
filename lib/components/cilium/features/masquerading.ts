import { configMap, unlessEmpty, type Manifest, type Release } from '../../../kit';
import type { ConfigMap } from '../../../kube/k8s';
import type { Settings } from '../settings';
import type { Contribution } from './feature';

export const MASQUERADE_AGENT = 'ip-masq-agent';

export function masquerading({ masquerade, egressGateway }: Settings): Contribution {
  return {
    config: {
      'enable-ipv4-masquerade': masquerade.ipv4,
      'enable-ipv6-masquerade': masquerade.ipv6,
      'enable-bpf-masquerade': masquerade.bpf,
      'egress-masquerade-interfaces': masquerade.interfaces,
      'enable-ip-masq-agent': masquerade.agent && true,
      'enable-egress-gateway': egressGateway && true,
      'egress-gateway-reconciliation-trigger-interval': egressGateway?.reconcileInterval ?? '1s',
    },
  };
}

export function masqueradeConfigMap(scope: Release, settings: Settings): Manifest<ConfigMap> | undefined {
  const config = unlessEmpty(settings.masquerade.agent?.config);
  const metadata = { name: MASQUERADE_AGENT, namespace: settings.namespace };
  return config && configMap(scope, metadata, { config: JSON.stringify(config) });
}
