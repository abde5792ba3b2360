/** Starts `synth --watch`, changes the cluster's pod range as a person would, and prints the seconds until it is written. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';

/** What a person takes between two saves, at the least. */
const PAUSE_MS = 3000;

async function main(command: string): Promise<void> {
  const program = readFileSync('main.ts', 'utf8');
  const watcher = spawn(process.execPath, [command, 'synth', '--watch'], { stdio: ['ignore', 'ignore', 'pipe'] });
  const lines = createInterface(watcher.stderr)[Symbol.asyncIterator]();
  const until = async (pattern: RegExp): Promise<void> => {
    const line = await lines.next();
    if (line.done || line.value.startsWith('error')) throw new Error(`synth --watch failed: ${String(line.value)}`);
    if (!pattern.test(line.value)) await until(pattern);
  };
  try {
    await until(/^Watching/);
    await setTimeout(PAUSE_MS);
    const start = performance.now();
    writeFileSync('main.ts', program.replace('10.244.', '10.245.'));
    await until(/^dist: .* written$/);
    console.log((performance.now() - start) / 1000);
  } finally {
    watcher.kill();
    await once(watcher, 'close');
    writeFileSync('main.ts', program);
  }
}

void main(process.argv[2] ?? '');
