import { basename } from 'node:path';
import { Command } from 'commander';
import { GroundworkError } from '../../kube/errors';
import { vendor, type VendorOptions } from '../../sources/helm/vendor';
import type { ChartAddress } from '../../sources/helm/vendor/pull';

const EXAMPLES = `
Examples:
  groundwork vendor https://charts.jetstack.io cert-manager --version v1.20.2
  groundwork vendor oci://ghcr.io/cloudnative-pg/charts/cloudnative-pg@0.29.0`;

export const command = new Command('vendor')
  .description(
    'Fetch a chart into the project, record its digest, and write a type for its values. It uses the network.',
  )
  .argument(
    '<repository>',
    'an https://, http:// or oci:// URL, or a name from helm repo add; it may end in /chart@version',
  )
  .argument('[chart]', "the chart's name, unless the repository ends in it")
  .option('--version <version>', 'a version or a range (default: the latest)')
  .option('--into <folder>', 'the folder of the vendored charts', 'charts')
  .option('--plain-http', 'reach an OCI registry without TLS')
  .option('--force', 'replace edited files, and accept a digest that has changed')
  .addHelpText('after', EXAMPLES)
  .action((repository: string, chart: string | undefined, options: VendorOptions & { version?: string }) => {
    const { record, folder, typeFile, typeName } = vendor(addressOf(repository, chart, options.version), options);
    const lines = [
      `${folder}: ${record.chart} ${record.version}, ${record.digest}`,
      `${typeFile}: the type ${typeName}`,
      '',
      'Commit both and the record beside them, and add:',
      `  new RenderedChart(cluster, '${basename(folder)}', { path: '${folder}', namespace: '...', values: {} satisfies ${typeName} });`,
    ];
    process.stderr.write(`${lines.join('\n')}\n`);
  });

function addressOf(given: string, name: string | undefined, flag: string | undefined): ChartAddress {
  const refuse = (message: string): never => {
    throw new GroundworkError({ where: 'groundwork vendor', message });
  };
  if (/^\w+:\/\/[^/]*@/.test(given)) {
    refuse('the URL holds a login, which would be recorded. Use helm registry login, or helm repo add and that name.');
  }
  const whole = [given.replace(/\/+$/, ''), name].filter(Boolean).join('/');
  const form = /^((?:https?|oci):\/\/[^\s/]+(?:\/\S*)?|\w[\w.-]*)\/(\w[\w.-]*)(?:[@:](.+))?$/;
  const [, repository, chart, version = flag] = form.exec(whole) ?? [];
  if (!repository || !chart) {
    return refuse(
      `"${whole}" names no chart. Give a repository and a chart, as in https://charts.jetstack.io cert-manager.`,
    );
  }
  if (flag !== undefined && version !== flag)
    refuse(`the version is given twice, as ${version} and ${flag}. Remove one.`);
  return { repository, chart, version };
}
