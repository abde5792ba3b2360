import type { Image } from '../../kit';

export const VERSION = '0.4.2';

export const images = {
  operator: { repository: 'ghcr.io/aenix-io/etcd-operator', tag: `v${VERSION}` },
  proxy: { repository: 'quay.io/brancz/kube-rbac-proxy', tag: 'v0.18.1' },
} satisfies Record<string, Image>;
