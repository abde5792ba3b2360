/** index.ts with the construct, the test beside it, and the chart's licence. */
import { textAt } from '../../kube/fields';
import type { LoadedChart } from '../chart';
import { docComment, jsonLiteral } from '../code/literals';
import { exportedType, exportedValue, runtimeType, runtimeValue } from '../code/references';
import type { RenderOptions } from '../runtime';

/** Values that the chart takes, and what Helm made of them. */
export interface Example {
  /** Those that differ from the defaults. */
  readonly options: RenderOptions;
  /** Such as `Service/release-name-shop`, in any order. */
  readonly objects: readonly string[];
}

export function indexDeclarations({ name, metadata }: LoadedChart, className: string): string[] {
  const [values, definition] = [exportedType('values', 'Values'), exportedValue('chart', 'definition')];
  const props = exportedType('index', `${className}Props`);
  const licence =
    textAt(metadata, 'annotations', 'artifacthub.io/license') ?? textAt(metadata, 'annotations', 'licenses');
  const origin = `Converted from the Helm chart ${name} ${String(metadata.version)}${licence ? ` (${licence})` : ''}.`;
  return [
    `export { definition } from './chart';\nexport type { Values } from './values';`,
    `export type ${props} = ${runtimeType('ConvertedChartProps')}<${values}>;`,
    `${docComment(`${textAt(metadata, 'description') ?? ''}\n\n${origin}`)}export class ${exportedValue('index', className)} extends ${runtimeValue('ConvertedChart')}<${values}> {
      constructor(scope: ${exportedType('constructs', 'Construct')}, id: string, props: ${props}) {
        super(scope, id, ${definition}, props);
      }
    }`,
  ];
}

export function testDeclarations(example: Example | undefined, isRootOpen: boolean): string[] {
  const render = (options: RenderOptions): string =>
    `${runtimeValue('renderChart')}(${exportedValue('chart', 'definition')}${Object.keys(options).length > 0 ? `, ${jsonLiteral(options)}` : ''})`;
  const rendered = render(example?.options ?? {});
  const [test, expect] = ['test', 'expect'].map((name) => exportedValue('@jest/globals', name));
  const objects = example
    ? `const objects = ${rendered}.map(({ kind, metadata }) => \`\${kind}/\${metadata.name}\`);
      ${expect}(objects.sort()).toEqual(${jsonLiteral(example.objects.toSorted())});`
    : `${expect}(${rendered}).toMatchSnapshot();`;
  const misspelt = `${test}('refuses a value that the chart does not have', () => {
    ${expect}(() => ${render({ values: { noSuchValue: true } })}).toThrow('noSuchValue');
  });`;
  return [`${test}('gives its objects', () => {\n${objects}\n});`, ...(isRootOpen ? [] : [misspelt])];
}

/** Each chart's licence and notice, as they are. */
export function licencesOf(chart: LoadedChart): [path: string, text: string][] {
  return [...chart.files].flatMap(([path, bytes]) =>
    /^(?:LICEN[CS]E|NOTICE|COPYING)(?:\.(?:md|txt))?$/i.test(path) ? [[path, bytes.toString()]] : [],
  );
}
