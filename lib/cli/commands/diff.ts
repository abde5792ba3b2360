import { Command } from 'commander';
import { compare, hasDifferences, reportOn, toMarkdown, toText } from '../../diff';
import { formatOption, painter, printJson } from '../format';
import { EXIT } from '../report';
import { readSides, SIDE_HELP } from '../sides';

interface Options {
  readonly format: 'text' | 'markdown' | 'json';
  readonly all?: boolean;
}

export const command = new Command('diff')
  .description('Compare two sets of manifests by meaning, risks first. Exits with 1 if they differ.')
  .argument('<old>', SIDE_HELP)
  .argument('<new>', 'the same')
  .addOption(formatOption('markdown'))
  .option('--all', 'in text, list every object and field')
  .addHelpText('after', '\nExample:\n  groundwork diff origin/main:dist/prod dist/prod --format markdown')
  .action((oldSide: string, newSide: string, { format, all }: Options) => {
    const report = reportOn(compare(...readSides(oldSide, newSide)));
    if (format === 'json') printJson(report);
    else process.stdout.write(format === 'markdown' ? toMarkdown(report) : toText(report, { all, paint: painter() }));
    if (hasDifferences(report)) process.exitCode = EXIT.findings;
  });
