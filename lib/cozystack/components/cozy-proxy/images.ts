import type { Image } from '../../../kit';

export const VERSION = '0.2.0';

export const images = {
  proxy: { repository: 'ghcr.io/cozystack/cozystack/cozy-proxy', tag: `v${VERSION}` },
} satisfies Record<string, Image>;
