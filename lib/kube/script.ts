import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const scripts = new Map<string, string>();

/** The text of a script that ships beside a component's code: `script(__dirname, 'clean-up.sh')`. */
export function script(folder: string, name: string): string {
  const path = join(folder, name);
  const text = scripts.get(path) ?? readFileSync(path, 'utf8');
  scripts.set(path, text);
  return text;
}
