import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { groundwork, readFiles, tempProject, writeFiles } from '../support/cli';

test('init writes a project that synthesizes', () => {
  const cwd = tempProject({});
  expect(groundwork(['init'], { cwd }).status).toBe(0);
  expect(groundwork(['synth'], { cwd })).toMatchObject({ status: 0, stderr: expect.stringMatching(/^dist: /) });
  expect(Object.values(readFiles(join(cwd, 'dist'))).join()).toContain('--mtu=1400');

  // As Git for Windows checks it out.
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'core.autocrlf=true', ...args], { cwd, stdio: 'pipe' }).toString();
  writeFiles(cwd, { '.dist.groundwork-1/new/a': '' });
  git('init');
  git('add', '.');
  expect(git('ls-files')).not.toContain('.dist.groundwork');
  rmSync(join(cwd, 'dist'), { recursive: true });
  git('checkout', '.');
  expect(groundwork(['synth', '--check'], { cwd }).status).toBe(0);
});

const init = (files: Record<string, string>, ...args: string[]) => {
  const cwd = tempProject({});
  const folder = join(cwd, 'site');
  writeFiles(folder, { 'README.md': '', ...files });
  execFileSync('git', ['init', '-q'], { cwd: folder });
  const { status, stderr } = groundwork(['init', ...args], { cwd: folder });
  expect(status).toBe(0);
  const entries = Object.entries(readFiles(folder)).filter(([name]) => !name.startsWith('.git/'));
  return { stderr, files: Object.fromEntries(entries) };
};

test('in a cdk8s project it changes no program, adds what is missing, and says which lines to change', () => {
  const mine = { 'app.ts': '// mine', 'cdk8s.yaml': 'app: npx ts-node app.ts\noutput: out\n', 'jest.config.js': '' };
  const manifest = { scripts: { test: 'jest', synth: 'cdk8s synth' }, dependencies: { cdk8s: '*', constructs: '*' } };
  const { stderr, files } = init({
    ...mine,
    'package.json': JSON.stringify(manifest),
    '.gitignore': 'node_modules\r\ndist',
  });
  expect(files).toMatchObject({ ...mine, 'package.json': JSON.stringify(manifest) });
  expect(Object.keys(files).filter((name) => /\.(ts|cjs)$/.test(name))).toEqual(['app.ts']);
  expect(files['.gitignore']).toBe('node_modules\r\ndist\n.cdk8s-out\n.*.groundwork-*/\n');
  expect(stderr).toMatch(/outdir: "out"[^]*keepNames: true[^]*output: \.cdk8s-out[^]*Take it out of \.gitignore:2/);
  expect(stderr).not.toContain('--save-dev');
});

test('beside tests of the project it adds none, and it replaces only the test script that npm init wrote', () => {
  expect(init({ 'package.json': '{ "jest": {} }' }).files).not.toHaveProperty(['jest.config.cjs']);
  const placeholder = { name: 'site', scripts: { test: 'echo "Error: no test specified" && exit 1' } };
  const { files } = init({ 'package.json': JSON.stringify(placeholder, undefined, '\t') });
  expect(files['package.json']).toContain('\t\t"test": "tsc && jest"');
  expect(files).toHaveProperty(['jest.config.cjs']);
});

test.each([
  [{ 'package.json': '{}', 'pnpm-lock.yaml': '' }, /pnpm add --save-dev "cdk8s@[^]*pnpm exec groundwork synth/],
  [{ 'package.json': '{ "packageManager": "yarn@4.0.0" }' }, /yarn add --dev "cdk8s@/],
])("the commands are those of the project's package manager", (files, commands) => {
  expect(init(files).stderr).toMatch(commands);
});

test('it writes the configuration of Renovate, unless there is one', () => {
  const { commands } = JSON.parse(init({ 'pnpm-lock.yaml': '' }).files['renovate.json']).postUpgradeTasks;
  expect(commands).toEqual(['pnpm install', 'pnpm exec groundwork vendor', 'pnpm exec groundwork synth']);
  expect(init({ '.github/renovate.json5': '{}' }).files).not.toHaveProperty(['renovate.json']);
});

test('--follow writes the workflow alone, with the path as text', () => {
  const { files } = init({}, '--follow', 'a b/$(x)${{ y }}');
  expect(Object.keys(files).sort()).toEqual(['.github/workflows/groundwork.yaml', 'README.md']);
  const { env, steps } = parse(files['.github/workflows/groundwork.yaml']).jobs.review;
  expect(env.START).toBe("a b/$(x)${{ '${{' }} y }}");
  expect(steps).toContainEqual({ run: 'npm exec --no -- groundwork check --follow "$START" --format github' });
});

test('a package.json that cannot be read stops it before it writes', () => {
  const cwd = tempProject({ 'site/package.json': '[]' });
  expect(groundwork(['init', 'site'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('package.json'),
  });
  expect(Object.keys(readFiles(join(cwd, 'site')))).toEqual(['package.json']);
});
