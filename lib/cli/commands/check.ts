import { Command } from 'commander';
import { suggest, throwIfAny } from '../../kube/errors';
import { compareText } from '../../kube/json';
import type { KubeObject } from '../../kube/object';
import { shellCommand } from '../../kube/shell';
import { NEWEST_MINOR } from '../../kube/version';
import type { Surroundings } from '../../review/checks/inventory';
import type { FieldPath } from '../../review/checks/rule';
import { BUILT_IN_RULES } from '../../review/checks/rules';
import { runRules, versionOf } from '../../review/checks/run';
import { loadSchemas, namedSchemas, uncheckedKinds } from '../../review/checks/schemas';
import { readInput, type InputCluster, type InputOptions } from '../../sources/input';
import { describeGaps } from '../../sources/repository/gaps';
import { asGitHub, asSarif } from '../check/annotations';
import { asJson, asText, type Located, type Report } from '../check/report';
import { formatOption, printJson } from '../format';
import { PATH_HELP, withInputOptions } from '../input';
import { EXIT } from '../report';

interface Options extends Pick<InputOptions, 'follow' | 'offline' | 'kubeVersion'> {
  readonly provides?: string[];
  readonly schemas?: string[];
  readonly skip?: string[];
  readonly strict?: boolean;
  readonly format: string;
}

const commaList = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text.split(',').flatMap((item) => item.trim() || []),
];

const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

/** Their findings hold even where only the cluster knows a field's value. */
const WHATEVER_THE_VALUE = ['unknown-field', 'failed-build', 'unset-variable', 'unread-value'];

/** They take a hook for an object that is applied with the rest. */
const OF_APPLIED_HOOKS = ['delete-hook', 'unrun-hook', 'generated-name'];

const EXAMPLES = `
Examples:
  groundwork check --follow clusters/prod
  helm template my-release ./chart | groundwork check - --kube-version 1.31`;

export const command = withInputOptions(new Command('check'))
  .description('Find mistakes in any manifests, without a cluster.')
  .argument('<path>', PATH_HELP)
  .option('--kube-version <version>', `the Kubernetes version (default: 1.${NEWEST_MINOR})`)
  .option('--provides <names>', 'capabilities or API groups that the cluster has, separated by commas', commaList)
  .option(
    '--schemas <path>',
    "CRDs, a catalogue of JSON schemas or a cluster's OpenAPI document; may be repeated",
    repeated,
  )
  .option('--skip <rules>', 'rules to leave out, separated by commas', commaList)
  .option('--strict', 'exit with 1 on warnings too')
  .addOption(formatOption('github', 'sarif'))
  .addHelpText('after', EXAMPLES)
  .action(async (path: string, options: Options) => {
    const report = await check(path, options);
    const { format, strict } = options;
    if (format === 'json') printJson(asJson(report));
    else if (format === 'sarif') printJson(asSarif(report));
    else process.stdout.write(`${(format === 'github' ? asGitHub : asText)(report).join('\n')}\n`);
    if (strict ? report.findings.length > 0 : report.errors > 0) process.exitCode = EXIT.findings;
  });

async function check(path: string, options: Options): Promise<Report> {
  const { follow, offline, kubeVersion, schemas: named = [], skip = [] } = options;
  const version = versionOf(kubeVersion, '--kube-version');
  refuseUnknownRules(skip);
  const schemas = loadSchemas(named, '--schemas');
  const provides = [...(options.provides ?? []), ...namedSchemas(named, '--schemas').groups];
  const { clusters } = await readInput(path, { follow, offline, kubeVersion });
  const findings = clusters
    .flatMap((cluster) => findingsIn(cluster, { version, schemas, provides }))
    .filter(({ rule }) => !skip.includes(rule));
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  const unchecked = clusters.flatMap(({ objects }) =>
    uncheckedKinds(
      objects.map(({ json }) => json),
      schemas,
    ),
  );
  return {
    objects: clusters.reduce((count, { objects }) => count + objects.length, 0),
    errors,
    warnings: findings.length - errors,
    unchecked: [...new Set(unchecked)].sort(compareText),
    unfollowed: clusters.flatMap(({ followed }) => describeGaps(followed?.gaps ?? [])),
    findings,
    input: shellCommand(follow ? ['--follow', path] : [path]),
  };
}

function refuseUnknownRules(names: readonly string[]): void {
  const ids = BUILT_IN_RULES.map(({ id }) => id);
  const unknown = names.filter((name) => !ids.includes(name));
  throwIfAny(unknown.map((name) => ({ where: '--skip', message: `"${name}" is not a rule. ${suggest(name, ids)}` })));
}

/** In the order of the input. */
function findingsIn({ objects, followed }: InputCluster, known: Surroundings): Located[] {
  const positions = new Map(objects.map(({ json }, index) => [json, index]));
  const positionOf = (object: KubeObject): number => positions.get(object) ?? 0;
  const locate = (object: KubeObject, path: FieldPath = []): string => objects[positionOf(object)]?.locate(path) ?? '';
  return runRules([...positions.keys()], { ...known, repository: followed?.facts, originOf: locate })
    .filter(({ rule, object, path }) => WHATEVER_THE_VALUE.includes(rule) || !followed?.isUnknown(object, path))
    .filter(({ rule, object }) => !(OF_APPLIED_HOOKS.includes(rule) && followed?.isRunAsHook(object)))
    .sort((a, b) => positionOf(a.object) - positionOf(b.object))
    .map((finding) => {
      const { owner, template } = objects[positionOf(finding.object)] ?? {};
      const where = followed?.causeOf(finding) || locate(finding.object, finding.path);
      return { ...finding, where, owner: owner?.title, template };
    });
}
