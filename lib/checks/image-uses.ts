import { parseImage } from '../kube/image';
import { imagesIn } from '../kube/image-references';
import type { Inventory } from './inventory';
import { shared } from './shared';

/** Every image reference among the objects. `image` is missing for an invalid one. */
export const imageUsesOf = shared(({ all }: Inventory) =>
  all.objects.flatMap((object) =>
    imagesIn(object).map((use) => ({ ...use, object, image: parseImage(use.reference) })),
  ),
);
