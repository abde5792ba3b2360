import { parseImage } from '../../kube/image';
import { imagesWith } from '../../kube/image-references';
import { noted } from '../../kube/notes';
import { isCiphertext } from '../../kube/sops';
import type { Inventory } from './inventory';
import { shared } from './shared';

/** Every image reference among the objects. `image` is missing for an invalid one. */
export const imageUsesOf = shared(({ all, surroundings }: Inventory) => {
  const fields = surroundings.facts?.images.fields ?? [];
  const topic = `images with ${JSON.stringify(fields)}`;
  return all.objects.flatMap((object) =>
    noted(object, topic, () => imagesWith(object, fields))
      .filter(({ reference }) => !isCiphertext(reference))
      .map((use) => ({ ...use, object, image: parseImage(use.reference) })),
  );
});
