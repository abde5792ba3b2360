import * as z from 'zod';
import type { Cluster } from '../../core/cluster';
import { imageOverride } from '../../core/image-props';
import { text } from '../../core/props';
import { parseImage, replacementFor, type Image } from '../../kube/image';

const reference = text('an image such as "quay.io/team/app:v1.2.3"', (value) => !!parseImage(value)).superRefine(
  (value, context) => {
    const replacement = replacementFor(parseImage(value)?.repository ?? '');
    if (replacement) context.addIssue(`${value} is withdrawn. Use ${replacement}.`);
  },
);

/** A whole reference, of which nothing comes from the pin, or the parts of the pin to replace. */
export const imageChoice = z.union([reference, imageOverride]).prefault({});

/** The reference that a cluster pulls for a pin, given an `imageChoice` prop. */
export function chosenImage(cluster: Cluster, pin: Image, choice: z.output<typeof imageChoice>): string {
  if (typeof choice !== 'string') return cluster.image(pin, choice);
  const whole = parseImage(choice) ?? pin;
  // As its own override too, so that the prop wins over the cluster's override of the same repository.
  return cluster.image(whole, whole);
}
