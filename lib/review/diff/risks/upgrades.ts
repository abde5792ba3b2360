/** What another version of a product takes away, though no line of the manifests says so. */
import { PRODUCT_UPGRADES } from '../../../catalogue/knowledge';
import { programOf } from '../program';
import type { Finding, Risk } from './risk';

export const upgradeLosses: Risk = {
  id: 'upgrade',
  title: 'What a new version changes',
  advice: ["The component's page in the manual has the steps for each upgrade."],
  find: ({ changed }) =>
    changed.flatMap(({ before, after }) => {
      const losses = after.kind === 'Deployment' ? PRODUCT_UPGRADES.get(after.metadata.name) : undefined;
      const [old, current] = losses ? [before, after].map(programOf) : [];
      if (!losses || !old || !current || old.version.toString() === current.version.toString()) return [];
      return losses(old, current).map((message): Finding => [after, message]);
    }),
};
