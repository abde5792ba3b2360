import * as z from 'zod';
import { parseImage, replacementFor, type Image } from '../kube/image';
import { group, text } from './props';

const repository = text(
  'an image repository such as "quay.io/team/app", without a tag',
  (value) => parseImage(value)?.repository === value,
).superRefine((value, context) => {
  const replacement = replacementFor(value);
  if (replacement) context.addIssue(`${value} is withdrawn. Use ${replacement}.`);
});

/** Replaces parts of a pinned image. What is not given stays, except that a new tag drops the old digest. */
export const imageOverride = group({
  /** Registry and path, such as `quay.io/team/app`. */
  repository: repository.optional(),
  /** The tag. It may carry a digest: `v1.2.3@sha256:...`. */
  tag: text('an image tag such as "v1.2.3"', (value) => parseImage(`image:${value}`) !== undefined).optional(),
  /** `sha256:` and the hash. */
  digest: text('"sha256:" and 64 hex digits', (value) => parseImage(`image@${value}`) !== undefined).optional(),
}).transform(({ repository, tag, digest }): Partial<Image> => {
  const tagged = tag === undefined ? undefined : parseImage(`image:${tag}`);
  return { repository, tag: tagged?.tag, digest: digest ?? tagged?.digest };
});

export type ImageOverride = z.input<typeof imageOverride>;
