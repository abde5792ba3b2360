import { parseGates } from '../../../kit/feature-gates';
import { when } from '../../../kube/json';
import { reaches, type Program } from '../../../review/diff/program';
import type { ProductKnowledge } from '../../../review/product';

export const kruiseKnowledge: ProductKnowledge = { upgrades: { 'kruise-controller-manager': managerUpgrade } };

function managerUpgrade(old: Program, current: Program): string[] {
  const gatesOf = ({ flag }: Program): Map<string, boolean> => parseGates(flag('feature-gates') ?? '');
  const [before, after] = [gatesOf(old), gatesOf(current)];
  const wasProtected = before.get('ResourcesDeletionProtection') ?? before.get('AllAlpha') ?? true;
  const isProtected = after.get('ResourcesDeletionProtection') ?? after.get('AllBeta') ?? false;
  const crosses = reaches(old, current, 1, 8);
  return [
    ...when(
      crosses && wasProtected && !isProtected,
      'Kruise 1.8 turns deletion protection off, so objects labelled policy.kruise.io/delete-protection can be deleted. ' +
        'To keep it, turn the gate ResourcesDeletionProtection on',
    ),
    ...when(
      crosses && (after.has('AllAlpha') || after.has('AllBeta')),
      'six gates move from alpha to beta, so AllBeta now sets them and AllAlpha does not',
    ),
    ...when(crosses, "whoever holds the role view, edit or admin gains rights on Kruise's kinds"),
    ...when(crosses, "an Advanced StatefulSet's partition now counts the pods that are not updated"),
    ...when(reaches(old, current, 1, 8, 3), "a PodProbeMarker's TCP probe may no longer name a host"),
  ];
}
