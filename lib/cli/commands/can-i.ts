import { Command, Option } from 'commander';
import { Authorizer, defaultRoles, type Permit } from '../../review/access';
import { compactRule, explainPermit, parseQuestion, type ParsedQuestion } from '../../review/access/question';
import { versionOf } from '../../review/checks/run';
import { differences } from '../../review/diff/comparison';
import { formatProblem, GroundworkError } from '../../kube/errors';
import { describeObject, identityOf, type KubeObject } from '../../kube/object';
import { printable } from '../../kube/printable';
import { OUTSIDE, readInput, type InputCluster, type InputObject, type InputOptions } from '../../sources/input';
import { formatOption, painter, printJson } from '../format';
import { gapsIn, PATH_HELP, withInputOptions } from '../input';
import { EXIT } from '../report';

interface CanIOptions extends InputOptions {
  readonly as?: string;
  readonly asGroup?: string[];
  readonly namespace: string;
  readonly allNamespaces?: boolean;
  readonly subresource?: string;
  readonly format: 'text' | 'json';
}

const EXAMPLES = `
Exits with 0 for yes, 1 for no, and 2 for bad usage or input.

Examples:
  groundwork can-i delete resourcequotas --as-group tenant-acme-admin -n tenant-acme dist/prod
  groundwork can-i get pods --subresource log --as system:serviceaccount:ci:deployer -n web dist/prod`;

export const command = withInputOptions(new Command('can-i'))
  .description('Say whether manifests let someone do something, and by which binding and rule.')
  .argument('<verb>', 'such as get, create or delete')
  .argument('<resource>', 'TYPE[.GROUP][/NAME] as kubectl takes it, or a path such as /metrics')
  .argument('<path>', PATH_HELP)
  .option('--as <user>', 'the user; a service account is system:serviceaccount:NAMESPACE:NAME')
  .option('--as-group <group>', 'a group of the user; may be repeated', (group, all: string[] = []) => [...all, group])
  .option('-n, --namespace <namespace>', 'the namespace of the request', 'default')
  .addOption(new Option('-A, --all-namespaces', 'ask for all namespaces at once').conflicts('namespace'))
  .option('--subresource <name>', 'such as log or status')
  .option('--kube-version <version>', 'the Kubernetes version (default: the newest)')
  .addOption(formatOption())
  .addHelpText('after', EXAMPLES)
  .action(async (verb: string, resource: string, path: string, options: CanIOptions) => {
    const version = versionOf(options.kubeVersion, '--kube-version');
    const { clusters } = await readInput(path, options);
    const sources = oneCluster(path, clusters);
    const objects = sources.map(({ json }) => json);
    const namespace = options.allNamespaces ? undefined : options.namespace;
    const question = parseQuestion({ ...options, verb, resource, namespace }, objects);
    const authorizer = new Authorizer([...defaultRoles(version), ...objects], options.namespace);
    const permit = authorizer.permit(question.identity, question.request);
    const caveats = permit ? assumedNamespace(permit) : unknownRoles(authorizer, question);
    const warnings = [...question.doubts, ...gapsIn(clusters).map(formatProblem), ...caveats];

    const grant = permit && locatePermit(permit, sources);
    for (const warning of warnings) process.stderr.write(`warning: ${printable(warning)}\n`);
    if (options.format === 'json') {
      printJson({ allowed: permit !== undefined, ...question.identity, request: question.request, ...grant, warnings });
    } else {
      process.stdout.write(`${answerLines(permit, [grant?.binding.where, grant?.role.where]).join('\n')}\n`);
    }
    process.exitCode = permit ? EXIT.clean : EXIT.findings;
  });

interface Located {
  readonly kind: string;
  readonly name: string;
  readonly namespace?: string;
  /** The file and line; nothing for what is built in. */
  readonly where?: string;
}

function locatePermit(
  { binding, holder, source, index, rule }: Permit,
  sources: readonly InputObject[],
): { binding: Located; role: Located; subject: object; rule: object } {
  const locate = (object: KubeObject, ...path: PropertyKey[]): Located => {
    const { name, namespace } = object.metadata;
    return { kind: object.kind, name, namespace, where: sources.find(({ json }) => json === object)?.locate(path) };
  };
  return {
    subject: holder,
    binding: locate(binding.object),
    role: locate(source, 'rules', index),
    rule: compactRule(rule),
  };
}

function answerLines(permit: Permit | undefined, places: readonly (string | undefined)[]): string[] {
  const paint = painter();
  if (!permit) return [paint('red', 'no')];
  const reasons = explainPermit(permit).map(
    (line, index) => `  ${printable(line)} ${paint('dim', `(${printable(places[index] ?? 'built in')})`)}`,
  );
  return [paint('green', 'yes'), ...reasons];
}

function assumedNamespace({ binding: { object, namespace } }: Permit): string[] {
  if (namespace === undefined || object.metadata.namespace) return [];
  return [`${describeObject(object)} states no namespace, and is taken to be applied in ${namespace}.`];
}

function unknownRoles(authorizer: Authorizer, { identity, request }: ParsedQuestion): string[] {
  return authorizer
    .unknownTo(identity, request)
    .map(
      ({ object, roleRef: { kind, name } }) =>
        `${describeObject(object)} gives ${kind} ${name}, which is not in the manifests and may allow this.`,
    );
}

/** An answer for a mixture of clusters would be true of none. */
function oneCluster(path: string, clusters: readonly InputCluster[]): InputObject[] {
  const names = clusters.map(({ name }) => name).filter((name) => name !== OUTSIDE);
  if (names.length > 1) {
    throw new GroundworkError({
      where: path,
      message: `holds the clusters ${names.join(', ')}. Give one cluster's folder.`,
    });
  }
  const sources = clusters.flatMap(({ objects }) => objects);
  const seen = new Map<string, InputObject>();
  for (const source of sources.filter(({ json }) => json.metadata.name !== '')) {
    const first = seen.get(identityOf(source.json));
    if (first && differences(first.json, source.json).length > 0) {
      const message = `${describeObject(source.json)} is also at ${first.locate([])}, with other content. Give one cluster's manifests.`;
      throw new GroundworkError({ where: source.locate([]), message });
    }
    seen.set(identityOf(source.json), source);
  }
  return sources;
}
