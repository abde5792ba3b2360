import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkObjects } from '../../lib/checks';
import { BUILT_IN_RULES } from '../../lib/checks/rules';
import { formatFinding } from '../../lib/checks/run';
import type { KubeObject } from '../../lib/kube/object';
import { ROOT } from '../support/cli';
import { references } from './cases/references';
import { safety } from './cases/safety';
import { schema } from './cases/schema';

const CASES = { ...schema, ...references, ...safety };

describe.each(BUILT_IN_RULES)('$id', ({ id, severity }) => {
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

  test('is in the manual', () => {
    expect(readFileSync(join(ROOT, 'docs', 'checks.md'), 'utf8')).toContain(`| \`${id}\` | ${severity}`);
  });
});
