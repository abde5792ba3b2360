import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { median } from '../bench/measure';
import { ROWS } from '../bench/rows';
import { BIN, ROOT, tempProject } from './support/cli';

function run(program: string, args: string[], env: Record<string, string> = {}) {
  const cwd = tempProject({ 'main.ts': readFileSync(join(ROOT, 'bench', 'programs', `${program}.ts`), 'utf8') });
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    cwd,
    env: { ...process.env, SIZE: '3', ...env },
    encoding: 'utf8',
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

test('the median is the middle value, or the mean of the middle two', () => {
  expect([[5], [10, 2, 9], [1, 10, 2, 4]].map(median)).toEqual([5, 9, 3]);
});

test('the programs do the work that docs/contributing/performance.md states', () => {
  expect(run('base-layer', ['synth', '--stdout', '--cluster', 'site2'])).toContain('name: ovn-central');
  expect(run('tenants', ['synth', '--stdout']).match(/^kind:/gm)).toHaveLength(3 * 28);
  expect(run('chain', ['graph'], { CHAINED: '1' })).not.toBe(run('chain', ['graph']));
});

test('the page describes each row', () => {
  const page = readFileSync(join(ROOT, 'docs', 'contributing', 'performance.md'), 'utf8');
  for (const { name } of ROWS) expect(page).toMatch(new RegExp(`^\\| \`${name}\` \\| \\D`, 'm'));
});
