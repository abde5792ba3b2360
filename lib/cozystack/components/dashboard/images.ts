import type { Image } from '../../../kit';
import { cozystackImages } from '../../images';

export const images = {
  web: cozystackImages.openapiUi,
  backend: cozystackImages.openapiUiK8sBff,
  tokenProxy: cozystackImages.tokenProxy,
  oauth2Proxy: { repository: 'quay.io/oauth2-proxy/oauth2-proxy', tag: 'v7.12.0' },
  nginx: { repository: 'nginxinc/nginx-unprivileged', tag: '1.29-alpine' },
} satisfies Record<string, Image>;
