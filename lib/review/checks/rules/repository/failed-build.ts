import type { BuiltInRule } from '../../inventory';

export const failedBuild: BuiltInRule = {
  id: 'failed-build',
  severity: 'error',
  reason: 'What kustomize or Helm refuses never reaches the cluster, and holds up all that depends on it.',
  mend: 'Correct it.',
  check: ({ surroundings }) => surroundings.repository?.failures ?? [],
};
