/** Running the user's own programs, such as Helm. */
import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { LIMITS } from '../../yaml/limits';

/** The file that a name or a path stands for; nothing if there is no such program. */
export function findProgram(name: string): string | undefined {
  const folders = /[/\\]/.test(name) ? [''] : (process.env.PATH ?? '').split(delimiter);
  const names = process.platform === 'win32' ? [`${name}.exe`, name] : [name];
  return folders.flatMap((folder) => names.map((file) => resolve(folder, file))).find(isExecutable);
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export interface RunOptions {
  readonly input?: string;
  readonly env?: Readonly<Record<string, string>>;
}

/** What a program prints, or why it failed. */
export function run(
  program: string,
  args: readonly string[],
  { input = '', env }: RunOptions = {},
): { output: string; failure?: string } {
  const { error, status, stdout, stderr } = spawnSync(program, args, {
    input,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    maxBuffer: LIMITS.fileMebibytes * 2 ** 20,
  });
  if (status === 0) return { output: stdout };
  return { output: '', failure: stderr?.trim() || (error?.message ?? 'it gave no reason') };
}
