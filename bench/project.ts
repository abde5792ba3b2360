/** Our side of each comparison: scratch projects that have this checkout as their cdk8s-groundwork. */
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { extract } from 'tar';
import { LINK_NAME } from '../lib/output/cdk8s-cli';
import { sample, type Work } from './measure';

type Program = 'base-layer' | 'chain' | 'charts' | 'converted' | 'tenants';
type Env = Record<string, string>;

const ROOT = join(__dirname, '..');
const BIN = join(ROOT, 'build', 'lib', 'cli', 'main.js');
const REGISTER = join(ROOT, 'build', 'lib', 'cli', 'register.js');
export const GROUNDWORK = [process.execPath, BIN];
const CDK8S = [process.execPath, join(ROOT, 'node_modules', '.bin', 'cdk8s')];

function project(scratch: string): string {
  const cwd = mkdtempSync(join(scratch, 'project-'));
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(ROOT, join(cwd, 'node_modules', 'cdk8s-groundwork'));
  for (const peer of ['cdk8s', 'constructs']) {
    symlinkSync(join(ROOT, 'node_modules', peer), join(cwd, 'node_modules', peer));
  }
  return cwd;
}

/** `groundwork synth` in a project that has run before. Each sample starts without dist/, and so writes every file. */
export function synth(
  scratch: string,
  program: Program,
  size: number,
  env: Env = {},
  setUp?: (cwd: string) => void,
): Work {
  const cwd = project(scratch);
  setUp?.(cwd);
  copyFileSync(join(__dirname, 'programs', `${program}.ts`), join(cwd, 'main.ts'));
  const commands = [[...GROUNDWORK, 'synth']];
  // Bytecode is kept from the second run on.
  for (let run = 0; run < 2; run++) sample({ cwd, commands, env: { ...env, SIZE: '1' } });
  const prepare = (): void => rmSync(join(cwd, 'dist'), { recursive: true, force: true });
  return { cwd, commands, env: { ...env, SIZE: String(size) }, prepare };
}

/** Some work, and the same with the command of another release. That runs on this checkout's dependencies. */
export function withOtherRelease(work: Work, scratch: string, tarball: string): [ours: Work, other: Work] {
  const cwd = mkdtempSync(join(scratch, 'release-'));
  extract({ file: tarball, cwd, strip: 1, sync: true });
  symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'));
  const bin = join(cwd, relative(ROOT, BIN));
  return [work, { ...work, commands: work.commands.map((words) => words.map((word) => (word === BIN ? bin : word))) }];
}

/** From saving `main.ts`, with a change that reaches the output, until `synth --watch` has written it. */
export function watching(work: Work): Work {
  const driver = [process.execPath, '-r', REGISTER, join(__dirname, 'programs', 'save-and-wait.ts')];
  return { ...work, commands: [[...driver, BIN]], timesItself: true };
}

/** As in a fresh CI job. */
export function withEmptyCache(work: Work): Work {
  const prepare = (): void => {
    work.prepare?.();
    rmSync(join(work.cwd, 'node_modules', '.cache'), { recursive: true });
  };
  return { ...work, prepare };
}

/** The same program, as the app of `cdk8s synth`. */
export function throughCdk8s(work: Work): Work {
  return cdk8sSynth(work, `node "${BIN}" synth`, LINK_NAME);
}

/** `cdk8s synth` of an empty stock App, in JavaScript, which needs no compiler. */
export function emptyCdk8s(scratch: string): Work {
  const cwd = project(scratch);
  writeFileSync(join(cwd, 'main.js'), "new (require('cdk8s').App)().synth();\n");
  return cdk8sSynth({ cwd, commands: [] }, 'node main.js', 'dist');
}

function cdk8sSynth(work: Work, app: string, output: string): Work {
  writeFileSync(join(work.cwd, 'cdk8s.yaml'), JSON.stringify({ language: 'typescript', app, output }));
  return { ...work, commands: [[...CDK8S, 'synth']] };
}

/** The tenants in a stock `cdk8s.App`, which writes a file for each chart and runs no check. */
export function stockTenants(scratch: string, size: number): Work {
  const work = synth(scratch, 'tenants', size);
  return { ...work, env: { ...work.env, STOCK: '1' }, commands: [[process.execPath, '-r', REGISTER, 'main.ts']] };
}

export function checkTenants(scratch: string, size: number): Work {
  const work = synth(scratch, 'tenants', size);
  sample(work);
  return { cwd: work.cwd, commands: [[...GROUNDWORK, 'check', 'dist/prod']] };
}

/** Two folders, in which every hundredth tenant's quota differs. */
export function diffTenants(scratch: string, size: number): Work {
  const work = synth(scratch, 'tenants', size);
  sample(work);
  sample({ cwd: work.cwd, commands: [[...GROUNDWORK, 'synth', '-o', 'new']], env: { ...work.env, BUMP: '4' } });
  return { cwd: work.cwd, commands: [[...GROUNDWORK, 'diff', 'dist/prod', 'new/prod']], status: 1 };
}
