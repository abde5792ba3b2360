import { when } from '../../../kit';
import type { Settings } from '../settings';
import type { Contribution } from './feature';

export function encryption({ wireguard, strictEncryption, upstream }: Settings): Contribution {
  const { egress, ingress } = strictEncryption;
  const [switchKey, prefix] = upstream.has('directedStrictMode')
    ? ['enable-encryption-strict-mode-egress', 'encryption-strict-egress']
    : ['enable-encryption-strict-mode', 'encryption-strict-mode'];
  return {
    config: {
      'enable-wireguard': wireguard && true,
      'wireguard-persistent-keepalive': wireguard?.persistentKeepalive || undefined,
      'encrypt-node': wireguard?.nodeEncryption || undefined,
      'enable-encryption-strict-mode-ingress': ingress || undefined,
      ...(egress && {
        [switchKey]: true,
        [`${prefix}-cidr`]: egress.range ?? '',
        [`${prefix}-allow-remote-node-identities`]: egress.allowRemoteNodes,
      }),
    },
    warnings: when((egress ?? ingress) && !wireguard, {
      setting: 'strictEncryption',
      message: 'drops unencrypted traffic, and nothing encrypts it. Turn WireGuard on, or remove this.',
    }),
  };
}
