/** Rewrites the generated end of each reference page, and compiles the manual's snippets. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import type * as z from 'zod';
import { COMPONENT_NAMES, readerOf } from '../lib/cli/readers';
import { clusterProps } from '../lib/core/cluster-props';
import { allCommands } from './commands';
import { compile, exportsOf, ROOT } from './compiler';
import { keysTable } from './docs/keys-table';
import { COMMON_PAGE, commonProps, type CommonProp } from './docs/common-props';
import { propsTable } from './docs/props-table';
import { withRuleTables } from './docs/rules';
import { snippetErrors } from './docs/snippets';

const MARKER = '<!-- The rest is generated: npm run docs -->';
const INDEX = join(ROOT, 'lib', 'index.ts');
const program = compile([INDEX]);
const exported = exportsOf(program, INDEX);

function rewrite(page: string, change: (text: string) => string): void {
  const path = join(ROOT, 'docs', page);
  writeFileSync(path, change(readFileSync(path, 'utf8')));
}

function endPage(page: string, ...sections: string[]): void {
  rewrite(page, (text) => `${[text.split(MARKER, 1).join().trimEnd(), MARKER, ...sections].join('\n\n')}\n`);
}

function props(className: string, schema: z.ZodType, toDocs: string): string {
  const symbol = exported.get(`${className}Props`);
  if (!symbol) throw new Error(`lib/index.ts does not export ${className}Props`);
  const checker = program.getTypeChecker();
  return `## Props\n\n${propsTable(checker, schema, checker.getDeclaredTypeOfSymbol(symbol), toDocs)}`;
}

function commonSection({ name, schema, type }: CommonProp): string {
  return `## ${name}\n\n${propsTable(program.getTypeChecker(), schema, type, '../')}`;
}

function help(command: Command): string {
  let text = '';
  command.configureOutput({ writeOut: (part) => (text += part), getOutHelpWidth: () => 110 }).outputHelp();
  return `## ${command.name()}\n\n\`\`\`text\n${text.replace('Usage: ', 'Usage: groundwork ')}\`\`\``;
}

async function main(): Promise<void> {
  for (const name of COMPONENT_NAMES) {
    const { mapping } = readerOf(name);
    const { otherChart: other } = mapping;
    const keys = `## Keys of a values file\n\n${keysTable(mapping)}`;
    const otherKeys = other ? [`## Keys of ${other.title}\n\n${keysTable({ ...mapping, keys: other.keys() })}`] : [];
    endPage(`components/${name}.md`, props(mapping.construct.name, mapping.props, '../'), keys, ...otherKeys);
  }
  endPage('reference/cluster.md', props('Cluster', clusterProps, '../'));
  endPage(COMMON_PAGE, ...commonProps(program).map(commonSection));
  endPage('reference/command-line.md', ...(await allCommands()).map(help));
  rewrite('reference/rules.md', withRuleTables);

  const errors = snippetErrors();
  process.stderr.write(errors);
  if (errors) process.exitCode = 1;
}

void main();
