import { Command } from 'commander';
import { toYamlStream } from '../../yaml/write';
import { chartProps } from '../../sources/helm/chart-props';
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
    const values = read(options.values ?? [], readOptions(options));
    // As `helm template` does, it shows a chart's first installation on an empty cluster.
    const asHelm = read.mapping.props === chartProps && { installed: false, lookups: [] };
    const { objects, hooks, warnings } = renderAlone(read.mapping, {
      ...values,
      props: { ...values.props, ...asHelm },
    });
    printWarnings(warnings);
    process.stdout.write(toYamlStream(options.hooks ? hooks : objects));
  });
