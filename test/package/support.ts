import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, tempFolder } from '../support/cli';

export const TEN_MINUTES = 600_000;
export const QUICK = ['--no-audit', '--no-fund', '--prefer-offline'];
export const PACKED = ['LICENSE', 'NOTICE', 'README.md', 'build', 'package.json'];

export function run(cwd: string, command: string, ...args: string[]) {
  // npm's own variables would point the inner npm back at this checkout.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache))|JEST_|NODE_ENV)/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), CDK8S_CHECK_UPGRADE: 'false' };
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} exited with ${status}:\n${stdout}${stderr}`);
  return stdout;
}

export function tarball() {
  const folder = tempFolder();
  // npm would build again, under the feet of other tests.
  const copy = tempFolder();
  for (const name of PACKED) cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  run(copy, 'npm', 'pkg', 'delete', 'scripts.prepare');
  run(copy, 'npm', 'pack', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]);
}
