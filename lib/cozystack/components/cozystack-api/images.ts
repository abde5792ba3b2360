import { KUBECTL_IMAGE } from '../../create-if-absent';
import { cozystackImages } from '../../images';
import type { Image } from '../../../kube/image';

export const images = {
  server: cozystackImages.cozystackApi,
  kubectl: KUBECTL_IMAGE,
} satisfies Record<string, Image>;
