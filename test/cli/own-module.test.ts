import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { groundwork, ROOT, tempProject } from '../support/cli';

const echo = readFileSync(join(ROOT, 'examples/own-component/echo.ts'), 'utf8');
const cwd = tempProject({
  'echo/index.ts': echo,
  'both.ts': `export * from './echo';\nexport { readKruiseValues } from 'cdk8s-groundwork';`,
  'none.ts': 'export const a = 1;',
  'broken.ts': `\nthrow new Error('no luck');`,
  'values.yaml': 'replicaCount: 4\n',
});

test.each(['./echo', './echo/index.ts', './both#echo'])('render takes %s in place of a built-in name', (name) => {
  const rendered = groundwork(['render', name, '-f', 'values.yaml'], { cwd });
  expect(rendered).toMatchObject({ status: 0, stdout: expect.stringContaining('replicas: 4') });
});

test.each([
  ['./both', 'Name one, as in "./both#'],
  ['./none', 'exports no reader'],
  ['./broken', 'broken.ts:2: no luck'],
  ['echo', '"./" in front'],
  ['kruse', 'Did you mean "kruise"?'],
])('%s is refused with the cause', (name, words) => {
  expect(groundwork(['render', name], { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
});
