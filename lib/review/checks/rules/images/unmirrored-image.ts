import { show } from '../../../../kube/errors';
import type { ImagePolicy } from '../../../../core/image-policy';
import { resolveReference } from '../../../../core/image-resolution';
import { formatPath } from '../../../../kube/field-path';
import { appliesTo, fieldTest, type ImageField } from '../../../../kube/image-fields';
import { imagesWith, type ImageUse } from '../../../../kube/image-references';
import type { KubeObject } from '../../../../kube/object';
import { isEncrypted } from '../../../../kube/sops';
import { imageUsesOf } from '../../image-uses';
import type { BuiltInRule, Inventory } from '../../inventory';
import type { Violation } from '../../rule';

export const unmirroredImage: BuiltInRule = {
  id: 'unmirrored-image',
  severity: 'warning',
  reason:
    'Mirrors and overrides change only what is certain to be an image, so anything else is pulled from its source.',
  mend: "Name its field in the cluster's images.fields.",
  *check(inventory) {
    const { facts, resolvedImages } = inventory.surroundings;
    if (!facts) return;
    yield* idleFields(inventory, facts.images);
    for (const { object, path, key, reference, guess } of imageUsesOf(inventory)) {
      const isLeft = guess ? guess === 'likely' : isEncrypted(object);
      if (!isLeft || resolvedImages?.has(reference) || resolveReference(facts.images, reference) === reference)
        continue;
      const message = `${reference} looks like an image, and the cluster's mirrors and overrides leave it as it is.`;
      yield {
        object,
        path,
        message,
        mend: isEncrypted(object) ? 'Change it in the encrypted file.' : entryFor(object, path, key),
      };
    }
  },
};

function entryFor({ kind, metadata }: KubeObject, path: readonly PropertyKey[], key?: string): string {
  const place = key ? `key: '${key}'` : `path: '${formatPath(path)}'`;
  return `If it is one, add { kind: '${kind}', name: '${metadata.name}', ${place} } to images.fields.`;
}

/** A misspelt entry would otherwise do nothing in silence. One for objects that this cluster lacks may serve another. */
function* idleFields({ all }: Inventory, { fields }: ImagePolicy): Iterable<Violation> {
  for (const field of fields) {
    const objects = all.objects.filter((object) => appliesTo(field, object));
    const isFound = objects.some((object) => findsImage(field, object));
    const [object] = objects;
    if (!object || isFound) continue;
    yield {
      object,
      message: `the entry ${show(field)} of images.fields finds no image.`,
      mend: 'Correct its path or key.',
    };
  }
}

function findsImage(field: ImageField, object: KubeObject): boolean {
  const count = (uses: ImageUse[]): number => uses.filter(({ inField }) => inField).length;
  const [without, test] = [imagesWith(object, []), fieldTest(field)];
  const isRedundant = without.some(({ path, key }) => test(formatPath(path), key ?? String(path.at(-1)), false));
  return isRedundant || count(imagesWith(object, [field])) > count(without);
}
