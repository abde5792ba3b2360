/** What the props' schema cannot judge, because it depends on the image that runs. */
import { nearest, notInVersion, parseImage, partsOf, type SettingProblem } from '../../kit';
import { GATES, versionsWith } from './gates';
import type { KruiseConfig } from './props';
import { versions } from './versions';

interface Review {
  readonly problems: SettingProblem[];
  readonly warnings: SettingProblem[];
}

/** A gate that the programs do not know stops them. That is certain only of the pinned image, wherever it is kept. */
export function reviewPrograms({ version, image }: KruiseConfig, reference: string, gates: Iterable<string>): Review {
  const { tag } = versions.get(version).images.manager;
  const isPinned = parseImage(reference)?.tag === tag && partsOf(image).digest === undefined;
  const review: Review = { problems: [], warnings: versions.unservedTag(version, { reference, choice: image }) };
  const setting = 'featureGates';
  for (const gate of gates) {
    const having = versionsWith(gate);
    if (having.includes(version)) continue;
    if (having.length > 0) {
      const message = `the gate "${gate}" ${notInVersion(version, having)}`;
      (isPinned ? review.problems : review.warnings).push({ setting, message });
    } else {
      const guess = nearest(gate, GATES);
      const fix = guess === undefined ? 'Check that your image has it.' : `Did you mean "${guess}"?`;
      review.warnings.push({
        setting,
        message: `"${gate}" is no gate of Kruise ${tag}, which would not start. ${fix}`,
      });
    }
  }
  return review;
}
