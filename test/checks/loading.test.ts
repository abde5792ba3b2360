import { spawnSync } from 'node:child_process';
import { BIN, tempFolder } from '../support/cli';
import { helmRelease, workload } from './fixtures';

/** The files that `check` loads for an object. */
function loadedFor(object: object) {
  const cwd = tempFolder({
    'object.json': JSON.stringify(object),
    'spy.js': "process.on('exit', () => console.error(Object.keys(require.cache).join('\\n')));",
  });
  return spawnSync(process.execPath, ['-r', './spy.js', BIN, 'check', 'object.json'], { cwd, encoding: 'utf8' }).stderr;
}

test('check loads no construct library, and CEL only for an object that has an expression to meet', () => {
  const plain = loadedFor(workload());
  expect(plain).toContain('bundle.js');
  expect(plain).not.toMatch(/node_modules.(?:cdk8s|constructs|re2js)\W|cel.packages/);
  expect(loadedFor(helmRelease('apps/web'))).toMatch(/cel.packages/);
});
