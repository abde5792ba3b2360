import { clusterProps, type ClusterProps } from '../../core/cluster-props';
import { formatProblem, type Problem } from '../../kube/errors';
import { unlessEmpty, valueAt, type JsonMap } from '../../kube/json';
import type { ChartMapping } from '../../sources/values/reader';
import { versionsOf } from '../../sources/values/version';
import { commentText, formatted, imports, literal } from './code';
import { essentialProps } from './essential';
import { LiteralWriter } from './literal';

/** One component in one cluster. */
export interface Migration {
  readonly mapping: ChartMapping<object>;
  /** What its class is imported from. By default this package. */
  readonly module?: string;
  readonly id: string;
  readonly props: object;
  readonly clusterName: string;
  readonly facts: ClusterProps;
  /** What the input refers to but does not hold. The program says so too, since a warning scrolls away. */
  readonly unseen?: readonly Problem[];
}

export interface Program {
  readonly text: string;
  /** The path of each prop that was left out as a password, by the variable that the program reads instead. */
  readonly secrets: ReadonlyMap<string, readonly string[]>;
}

const PACKAGE = 'cdk8s-groundwork';

const FROM_ENVIRONMENT = `
/** Passwords stay out of this file. Synthesis stops if one would be in the output, so name a Secret where a prop takes one. */
function fromEnvironment(name: string): string {
  const value = process.env[name];
  if (value === undefined) throw new Error(\`Set the environment variable \${name}.\`);
  return value;
}
`;

/** The props that differ from the defaults. The version is among them in any case, so that the program says what runs. */
export function statedProps(
  { props: schema, meaning }: ChartMapping<object>,
  props: object,
  facts: ClusterProps,
): JsonMap {
  const offer = versionsOf(schema);
  const version = offer && (valueAt(props, ['version']) ?? offer.standard);
  const meaningOf = meaning && ((given: object): unknown => meaning(given, clusterProps.parse(facts)));
  return { ...(version ? { version } : {}), ...essentialProps(schema, props, meaningOf) };
}

/** A formatted main.ts with only the props and facts that differ from the defaults. */
export function writeProgram({ mapping, props, ...rest }: Migration): Promise<Program> {
  const literals = new LiteralWriter(mapping.name, mapping.props);
  return programOf(
    { ...rest, className: mapping.construct.name, props: statedProps(mapping, props, rest.facts) },
    literals,
  );
}

interface Construction extends Omit<Migration, 'mapping'> {
  readonly className: string;
}

export async function programOf(construction: Construction, literals: LiteralWriter): Promise<Program> {
  const { className, module = PACKAGE, id, props, clusterName, facts, unseen = [] } = construction;
  const call = (name: string, scope: string, own: string, settings: object | undefined): string =>
    `new ${name}(${scope}, ${literal(own)}${settings ? `, ${literals.write(settings)}` : ''});`;
  const cluster = call('Cluster', 'app', clusterName, unlessEmpty(essentialProps(clusterProps, facts)));
  const component = call(className, 'cluster', id, unlessEmpty(props));
  const names: Record<string, string[]> = { [PACKAGE]: ['App', 'Cluster'] };
  (names[module.replace(/\.ts$/, '.js')] ??= []).push(className);
  const text = await formatted([
    ...imports(names),
    literals.secrets.size > 0 ? FROM_ENVIRONMENT : '',
    'const app = new App();',
    `const cluster = ${cluster}`,
    '',
    ...unseen.map((problem) => `// TODO: ${commentText(formatProblem(problem))}`),
    component,
    '',
    'app.synth();',
  ]);
  return { text, secrets: literals.secrets };
}
