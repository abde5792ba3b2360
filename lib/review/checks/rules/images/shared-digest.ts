import { posix } from 'node:path';
import { imageUsesOf } from '../../image-uses';
import type { BuiltInRule } from '../../inventory';

export const sharedDigest: BuiltInRule = {
  id: 'shared-digest',
  severity: 'warning',
  reason: "A digest names one image's content, so under another image's name it is not found or is the wrong program.",
  mend: 'Pin each image with its own digest.',
  *check(inventory) {
    const owners = new Map<string, string>();
    const reported = new Set<string>();
    for (const { object, path, image, reference } of imageUsesOf(inventory)) {
      if (!image?.digest) continue;
      const owner = owners.get(image.digest) ?? image.repository;
      owners.set(image.digest, owner);
      // A copy in a mirror keeps the last part of its name.
      if (posix.basename(owner) === posix.basename(image.repository) || reported.has(reference)) continue;
      reported.add(reference);
      yield { object, path, message: `${image.repository} has the digest of ${owner}.` };
    }
  },
};
