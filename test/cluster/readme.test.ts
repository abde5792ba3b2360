/** The README's reports, which need Helm. */
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { groundwork, ROOT, tempFolder, writeFiles } from '../support/cli';

const readme = readFileSync(join(ROOT, 'README.md'), 'utf8');
const EXAMPLE = join(ROOT, 'examples', 'flux-repository');
const env = { ...process.env, GROUNDWORK_CACHE: tempFolder() };

function changed(from: string, to: string) {
  const cwd = tempFolder();
  cpSync(EXAMPLE, cwd, { recursive: true });
  execFileSync('git', ['init', '-q'], { cwd });
  const file = 'apps/shop/release.yaml';
  writeFiles(cwd, { [file]: readFileSync(join(cwd, file), 'utf8').replace(from, to) });
  return { cwd, env };
}

test('check prints the finding that it shows', () => {
  const { stdout } = groundwork(['check', '--follow', 'clusters/prod'], changed('DOMAIN', 'DOMIAN'));
  expect(stdout).toContain(/^error: .*/m.exec(readme)![0]);
});

test('diff prints the report that it shows', () => {
  const [before, after] = [changed('', ''), changed('2.4.0', '2.5.0')];
  rmSync(join(after.cwd, 'apps/shop/uploads.yaml'));
  const sides = [before, after].map(({ cwd }) => join(cwd, 'clusters/prod'));
  const { stdout } = groundwork(['diff', '--follow', ...sides, '--format', 'markdown'], after);
  const shown = readme.match(/^>.*\n/gm)!.map((line) => line.replace(/^> ?/, ''));
  expect(stdout.slice(0, shown.join('').length)).toBe(shown.join(''));
});
