import { replacementFor } from '../../../../kube/image';
import { imageUsesOf } from '../../image-uses';
import type { BuiltInRule } from '../../inventory';

export const withdrawnImage: BuiltInRule = {
  id: 'withdrawn-image',
  severity: 'error',
  reason: 'The registry is frozen or gone, so a pod that runs today may fail on the next node that must pull it.',
  mend: 'Use its replacement.',
  *check(inventory) {
    for (const { object, path, image, guess } of imageUsesOf(inventory)) {
      const replacement = image && replacementFor(image.repository);
      if (!replacement) continue;
      const severity = guess && 'warning';
      yield { object, path, severity, message: `${image.repository} is withdrawn.`, mend: `Use ${replacement}.` };
    }
  },
};
