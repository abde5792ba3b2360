import { Option } from 'commander';
import { printableLines } from '../kube/printable';

/** `--format`, with `text` as its default, `json`, and whatever else a command offers. */
export function formatOption(...others: string[]): Option {
  return new Option('--format <format>', 'the form of the output').choices(['text', ...others, 'json']).default('text');
}

export function printJson(value: unknown): void {
  process.stdout.write(`${printableLines(JSON.stringify(value, undefined, 2))}\n`);
}

const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 } as const;

/** Gives text a colour or a weight, or leaves it plain. */
export type Paint = (style: keyof typeof CODES, text: string) => string;

/** Colours text only for a terminal, and not if the user has set `NO_COLOR`. */
export function painter(stream: { isTTY?: boolean } = process.stdout, env: NodeJS.ProcessEnv = process.env): Paint {
  const coloured = stream.isTTY === true && !env.NO_COLOR && env.TERM !== 'dumb';
  return (style, text) => (coloured ? `\u001b[${CODES[style]}m${text}\u001b[0m` : text);
}
