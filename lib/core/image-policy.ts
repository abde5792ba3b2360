import * as z from 'zod';
import { overrideImage, type Image } from '../kube/image';
import { imageOverride } from './image-props';
import { group, mapOf } from './props';

/** Where a cluster gets its images. */
export const imagePolicy = group({
  /** Replacements, by the repository that they replace. */
  overrides: mapOf(imageOverride).default({}),
});

export type ImagePolicy = z.output<typeof imagePolicy>;

/** The image that a cluster pulls for a pin, given the component's own prop. */
export function resolveImage(policy: ImagePolicy, pin: Image, prop?: Partial<Image>): Image {
  return overrideImage(overrideImage(pin, policy.overrides[pin.repository]), prop);
}
