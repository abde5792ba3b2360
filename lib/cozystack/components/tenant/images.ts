import type { Image } from '../../../kube/image';

export const images = {
  kubectl: { repository: 'bitnami/kubectl', tag: 'latest' },
} satisfies Record<string, Image>;
