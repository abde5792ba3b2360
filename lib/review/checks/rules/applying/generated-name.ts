import type { BuiltInRule } from '../../inventory';
import { isUnnamed } from '../../unnamed';

export const generatedName: BuiltInRule = {
  id: 'generated-name',
  severity: 'warning',
  reason: 'An object is applied by its name, so kubectl apply, Flux and kustomize refuse one that has only a prefix.',
  mend: 'Give it metadata.name: it can be created as it is, but never applied.',
  check: ({ all, surroundings: { facts, alone } }) =>
    all.objects.filter(isUnnamed).map((object) => ({
      object,
      path: ['metadata', 'generateName'],
      message: 'stands in place of a name.',
      // Any manifests may be meant for kubectl create. What we deliver is applied.
      severity: facts && !alone ? 'error' : 'warning',
    })),
};
