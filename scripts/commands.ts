import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { ROOT } from './compiler';

/** Every command of `groundwork`. */
export async function allCommands(): Promise<Command[]> {
  const folder = join(ROOT, 'lib', 'cli', 'commands');
  const files = readdirSync(folder).sort();
  const modules = await Promise.all(files.map((file) => import(join(folder, file)) as Promise<{ command: Command }>));
  return modules.map(({ command }) => command);
}
