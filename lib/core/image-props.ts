import * as z from 'zod';
import { parseImage, replacementFor, type Image } from '../kube/image';
import { group, text } from './props';
import { deepCopy } from '../kube/json';

function refuseWithdrawn(value: string, context: z.RefinementCtx): void {
  const replacement = replacementFor(parseImage(value)?.repository ?? '');
  if (replacement) context.addIssue(`${value} is withdrawn. Use ${replacement}.`);
}

const repository = text(
  'an image repository such as "quay.io/team/app", without a tag',
  (value) => parseImage(value)?.repository === value,
).superRefine(refuseWithdrawn);

const reference = text('an image such as "quay.io/team/app:v1.2.3"', (value) => !!parseImage(value)).superRefine(
  refuseWithdrawn,
);

/** Replaces parts of a pinned image. What is not given stays, except that a new tag drops the old digest. */
const parts = group({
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

/** The `image` prop: a whole reference, of which nothing comes from the pin, or the parts of the pin to replace. */
export const image = z.union([reference, parts]).prefault({});

export type ImageChoice = string | Partial<Image>;

/** The parts that a choice states. */
export function partsOf(choice: ImageChoice): Partial<Image> {
  return typeof choice === 'string' ? (parseImage(choice) ?? {}) : choice;
}

/** A reference or its parts, read as parts. */
export const imageParts = z.union([reference, parts]).transform(partsOf);

/** A choice with a more particular one laid over it. */
export function overlayImage(choice: ImageChoice, over: ImageChoice | undefined): ImageChoice {
  return typeof over === 'object' ? { ...partsOf(choice), ...deepCopy(over) } : (over ?? choice);
}

/** An `image` prop that differs from `{}` when it is left out. */
export const optionalImage = z.union([reference, parts]).optional();
