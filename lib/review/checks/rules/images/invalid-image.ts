import { show } from '../../../../kube/errors';
import { textAt } from '../../../../kube/fields';
import type { KubeObject } from '../../../../kube/object';
import { imageUsesOf } from '../../image-uses';
import type { BuiltInRule } from '../../inventory';

export const invalidImage: BuiltInRule = {
  id: 'invalid-image',
  severity: 'error',
  reason: 'The API server accepts any text as an image, and the pod then fails with InvalidImageName.',
  mend: 'Write it as registry/path:tag, with the path in lower case and any digest whole.',
  check: (inventory) =>
    imageUsesOf(inventory)
      // An empty one is a missing field.
      .filter(({ image, reference, object }) => !image && reference !== '' && !isFilledIn(object, reference))
      .map(({ object, path, reference }) => ({ object, path, message: `${show(reference)} is no image reference.` })),
};

/** OpenShift replaces a blank image from an image stream. */
function isFilledIn(object: KubeObject, reference: string): boolean {
  return (
    reference.trim() === '' && textAt(object, 'metadata', 'annotations', 'image.openshift.io/triggers') !== undefined
  );
}
