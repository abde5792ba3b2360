import { formatImage, type Image } from '../kube/image';
import { resolveImage } from '../core/image-resolution';
import type { ImageChoice } from '../core/image-props';
import type { Release } from '../core/release';

/** The reference that a release pulls: the pin, then the cluster's override, the `image` prop, and the mirror. */
export function imageFor(release: Release, pin: Image, choice?: ImageChoice): string {
  const reference = formatImage(resolveImage(release.cluster.facts.images, pin, choice));
  release.declare({ resolvedImages: [reference] });
  return reference;
}
