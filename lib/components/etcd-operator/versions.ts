import { defineVersions, type Image, type Upstream } from '../../kit';

type Pins = Record<'operator' | 'proxy', Image>;

/** The chart of 0.4.2 names a proxy image that has been withdrawn. It gets that of 0.4.3, as it does in Cozystack. */
function aenixPins(tag: string): Pins {
  return {
    operator: { repository: 'ghcr.io/aenix-io/etcd-operator', tag },
    proxy: { repository: 'quay.io/brancz/kube-rbac-proxy', tag: 'v0.18.1' },
  };
}

function pins(tag: string, proxyTag: string): Pins {
  return {
    operator: { repository: 'ghcr.io/cozystack/etcd-operator', tag },
    proxy: { repository: 'ghcr.io/kube-rbac-proxy/kube-rbac-proxy', tag: proxyTag },
  };
}

/** 0.5 is another program: it has an API group of its own, and runs pods where 0.4 runs StatefulSets. */
const TABLE = {
  '0.4.2': { images: aenixPins('v0.4.2'), features: ['aenixGroup'] },
  '0.4.3': { images: aenixPins('v0.4.3'), adds: ['backups'] },
  '0.4.4': { images: aenixPins('v0.4.4'), serves: '0.4.4 - 0.4.5', adds: ['snapshotStatus'] },
  '0.4.5': { images: aenixPins('v0.4.5') },
  '0.5.4': { images: pins('v0.5.4', 'v0.22.0'), features: ['cozystackGroup'] },
} as const;

export const versions = defineVersions(TABLE, {
  name: 'etcd-operator',
  repository: 'oci://ghcr.io/cozystack/charts',
  namespace: 'etcd-operator-system',
  provides: ['etcd-operator'],
});

export const DEFAULT_VERSION = '0.4.2';

export type EtcdOperatorVersion = Upstream<typeof TABLE>;
