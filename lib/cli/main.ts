#!/usr/bin/env node
import { readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { Command } from 'commander';
import { reportFailure } from './report';

/** Each file of this folder exports one `command`. Only the one that is named gets loaded. */
const COMMANDS = join(__dirname, 'commands');

async function main(argv: readonly string[]): Promise<void> {
  const program = new Command('groundwork')
    .description('The base layer of a Kubernetes cluster as typed cdk8s constructs.')
    .exitOverride();
  const names = readdirSync(COMMANDS)
    .filter((file) => file.endsWith('.js'))
    .map((file) => parse(file).name);
  const named = names.filter((name) => name === argv[0]);
  for (const name of named.length > 0 ? named : names) {
    const { command } = (await import(join(COMMANDS, name))) as { command: Command };
    program.addCommand(command.exitOverride());
  }
  await program.parseAsync(argv, { from: 'user' });
}

main(process.argv.slice(2)).catch(reportFailure);
