import type { Image } from '../../../kit';

export const images = {
  kubectl: { repository: 'bitnami/kubectl', tag: 'latest' },
} satisfies Record<string, Image>;
