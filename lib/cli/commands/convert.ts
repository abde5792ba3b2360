import { Command, Option } from 'commander';
import { convert, reportLines, type ConvertOptions } from '../../convert/command';
import { printableLines } from '../../kube/printable';
import { formatOption, printJson } from '../format';
import { EXIT } from '../report';

const EXAMPLES = `
Examples:
  groundwork convert ./charts/shop -o lib/shop
  groundwork convert ./charts/shop -o lib/shop --check -f prod-values.yaml
  groundwork convert ./shop-2.0.0.tgz -o lib/shop --update`;

export const command = new Command('convert')
  .description('Turn a Helm chart into a typed construct, and compare the two with your Helm.')
  .argument('<chart>', "the chart's folder or .tgz, with its subcharts in place")
  .requiredOption('-o, --output <folder>', 'the folder of the code')
  .option('--name <class>', "the construct's class (default: after the chart)")
  .option('-f, --values <file>', 'one more input to compare on; repeatable', (file, all: string[] = []) => [
    ...all,
    file,
  ])
  .option('--release-name <name>', 'the release to compare for (default: release-name)')
  .option('-n, --namespace <name>', 'the namespace to compare for (default: default)')
  .addOption(
    new Option('--check', 'only compare the folder, as you have edited it, with the chart').conflicts('update'),
  )
  .option('--update', "merge a newer chart with your edits, with Git's conflict markers where they collide")
  .addOption(formatOption())
  .addHelpText('after', EXAMPLES)
  .action(async (chart: string, options: ConvertOptions & { format: string }) => {
    const onStep = (step: string): void => void process.stderr.write(`${printableLines(step)}...\n`);
    const report = await convert(chart, { ...options, onStep });
    const isUnwritten = !options.check && !report.code;
    const lines = [
      ...reportLines(report),
      ...(isUnwritten ? ['Nothing was written. A RenderedChart takes any chart.'] : []),
    ];
    if (options.format === 'json') printJson(report);
    else process.stdout.write(`${printableLines(lines.join('\n'))}\n`);
    if (report.differences.length > 0 || report.code?.conflicts.length) process.exitCode = EXIT.findings;
  });
