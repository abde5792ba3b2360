import { Command } from 'commander';
import { toYamlStream } from '../../yaml/write';
import { renderAlone } from '../../sources/values/alone';
import { printWarnings } from '../../output/synthesize';
import { readerOf } from '../readers';
import { readOptions, withValuesOptions, type ValuesOptions } from '../values-options';

export const command = withValuesOptions(new Command('render'))
  .description("Print one component's objects, from the values files of its original chart.")
  .option('--hooks', 'print the upgrade and delete hooks instead')
  .addHelpText('after', '\nExample:\n  groundwork render kruise -f values.yaml --kube-version v1.33.4')
  .action((component: string, options: ValuesOptions & { hooks?: boolean }) => {
    const read = readerOf(component);
    const { objects, hooks, warnings } = renderAlone(read.mapping, read(options.values ?? [], readOptions(options)));
    printWarnings(warnings);
    process.stdout.write(toYamlStream(options.hooks ? hooks : objects));
  });
