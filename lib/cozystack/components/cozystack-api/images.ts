import type { Image } from '../../../kit';
import { KUBECTL_IMAGE } from '../../create-if-absent';
import { cozystackImages } from '../../images';

export const images = {
  server: cozystackImages.cozystackApi,
  kubectl: KUBECTL_IMAGE,
} satisfies Record<string, Image>;
