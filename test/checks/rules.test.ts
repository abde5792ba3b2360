import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { checkObjects } from '../../lib/review/checks';
import { BUILT_IN_RULES } from '../../lib/review/checks/rules';
import { REPOSITORY_RULES } from '../../lib/review/checks/rules/repository';
import { formatFinding } from '../../lib/review/checks/run';
import type { KubeObject } from '../../lib/kube/object';
import type { Cases } from './fixtures';

/** Each file of cases/ exports passing and failing inputs by rule. */
const CASES: Cases = Object.assign(
  {},
  ...readdirSync(join(__dirname, 'cases')).flatMap((file) => Object.values(jest.requireActual(`./cases/${file}`))),
);

/** They need a cluster's facts, and test/images.test.ts and test/delivery have them. */
const AT_SYNTHESIS = ['unmirrored-image', 'argo-excluded', 'pod-needs-account'];
/** They need a repository, and test/cluster has them. */
const WHEN_FOLLOWED = REPOSITORY_RULES.map(({ id }) => id);

describe.each(BUILT_IN_RULES.filter(({ id }) => ![...AT_SYNTHESIS, ...WHEN_FOLLOWED].includes(id)))('$id', ({ id }) => {
  const found = (objects: KubeObject[]) =>
    checkObjects(objects)
      .filter(({ rule }) => rule === id)
      .map(formatFinding);

  test.each(CASES[id].fails.map(([objects, words]) => ({ objects, words })))('fails: $words', ({ objects, words }) => {
    expect(found(objects)).toEqual([expect.stringContaining(words)]);
  });

  test.each(CASES[id].passes.map((objects) => ({ objects })))('passes %#', ({ objects }) => {
    expect(found(objects)).toEqual([]);
  });
});
