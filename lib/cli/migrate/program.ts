import * as estree from 'prettier/plugins/estree';
import * as typescript from 'prettier/plugins/typescript';
import { format } from 'prettier/standalone';
import { clusterProps, type ClusterProps } from '../../core/cluster-props';
import { formatProblem, type Problem } from '../../kube/errors';
import { unlessEmpty, valueAt } from '../../kube/json';
import type { ChartMapping } from '../../sources/values/reader';
import { versionsOf } from '../../sources/values/version';
import { essentialProps } from './essential';
import { LiteralWriter } from './literal';

/** One component in one cluster. */
export interface Migration {
  readonly mapping: ChartMapping<object>;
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

const FROM_ENVIRONMENT = `
/** Passwords stay out of this file. They still reach the output, so prefer a Secret where a prop takes one. */
function fromEnvironment(name: string): string {
  const value = process.env[name];
  if (value === undefined) throw new Error(\`Set the environment variable \${name}.\`);
  return value;
}
`;

/** The version is written even where it is the default, so that the program says what runs. */
function pinned({ props: schema }: ChartMapping<object>, props: object): { version?: unknown } {
  const offer = versionsOf(schema);
  const version = offer && (valueAt(props, ['version']) ?? offer.standard);
  return version ? { version } : {};
}

/** A formatted main.ts with only the props and facts that differ from the defaults. */
export async function writeProgram({
  mapping,
  id,
  props,
  clusterName,
  facts,
  unseen = [],
}: Migration): Promise<Program> {
  const literals = new LiteralWriter(mapping.name, mapping.props);
  const call = (className: string, scope: string, name: string, settings: object | undefined): string =>
    `new ${className}(${scope}, ${JSON.stringify(name)}${settings ? `, ${literals.write(settings)}` : ''});`;

  const className = mapping.construct.name;
  const { meaning } = mapping;
  const meaningOf = meaning && ((given: object): unknown => meaning(given, clusterProps.parse(facts)));
  const cluster = call('Cluster', 'app', clusterName, unlessEmpty(essentialProps(clusterProps, facts)));
  const component = call(
    className,
    'cluster',
    id,
    unlessEmpty({ ...pinned(mapping, props), ...essentialProps(mapping.props, props, meaningOf) }),
  );
  const source = [
    `import { ${['App', 'Cluster', className].sort().join(', ')} } from 'cdk8s-groundwork';`,
    literals.secrets.size > 0 ? FROM_ENVIRONMENT : '',
    'const app = new App();',
    `const cluster = ${cluster}`,
    '',
    ...unseen.map((problem) => `// TODO: ${formatProblem(problem).replace(/\s+/g, ' ')}`),
    component,
    '',
    'app.synth();',
  ];
  const text = await format(source.join('\n'), {
    parser: 'typescript',
    plugins: [typescript, estree],
    singleQuote: true,
    printWidth: 100,
  });
  return { text, secrets: literals.secrets };
}
