import { Command } from 'commander';
import { renderAlone } from '../../sources/values/alone';
import { printWarnings } from '../../output/synthesize';
import { writeProgram } from '../migrate/program';
import { readerOf } from '../readers';
import { readOptions, withValuesOptions, type ValuesOptions } from '../values-options';

export const command = withValuesOptions(new Command('migrate'))
  .description('Print a main.ts that gives the same objects as the values files of a chart.')
  .option('--cluster <name>', "the cluster's name in the program", 'prod')
  .addHelpText('after', '\nExample:\n  groundwork migrate kruise -f values.yaml --kube-version v1.33.4 > main.ts')
  .action(async (component: string, options: ValuesOptions & { cluster: string }) => {
    const read = readerOf(component);
    const { mapping } = read;
    const values = read(options.values ?? [], readOptions(options));
    // Rendering first reports a mistake by its key and line, not by a prop that the user has yet to see.
    const { warnings, facts } = renderAlone(mapping, values);
    printWarnings(warnings);

    const { text, secrets } = await writeProgram({
      ...values,
      mapping,
      facts,
      unseen: values._unseen,
      clusterName: options.cluster,
    });
    printWarnings(
      [...secrets].map(([variable, path]) => ({
        where: path.join('.'),
        message: `looks like a password, so it is not in the program. Set ${variable} when you synthesize.`,
      })),
    );
    process.stdout.write(text);
  });
