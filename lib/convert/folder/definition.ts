/** chart.ts, which gathers a chart's parts for the runtime, and the modules of those parts that are plain data. */
import { isUtf8 } from 'node:buffer';
import { makesPreHook } from '../../sources/helm/pre-hooks';
import { chartsIn, type LoadedChart } from '../chart';
import { docComment, jsonLiteral, propertyName, stringLiteral } from '../code/literals';
import { exportedValue, runtimeType } from '../code/references';
import type { ChartFunction } from '../functions/functions';
import type { ChartModule } from '../program/modules';

/** Files that are for people and tools, unless a template names them. */
const UNREAD =
  /(?:^|\/)(?:\.[^/]*|LICEN[CS]E[^/]*|NOTICE[^/]*|OWNERS|Makefile|[^/]*\.md(?:\.gotmpl)?)$|^(?:ci|tests?|crds|logos|docs|examples?)\//;

export interface ChartParts {
  readonly module: ChartModule;
  readonly subcharts: readonly ChartModule[];
  readonly templates: readonly ChartFunction[];
  readonly helpers: readonly ChartFunction[];
  readonly otherKeys: readonly string[];
  readonly openMaps: readonly string[];
  readonly defaultSecrets?: string;
}

export function definitionOf({ folder }: ChartModule): string {
  return exportedValue(`${folder}chart`, 'definition');
}

/** Declarations, by their module. */
export function definitionModules(parts: ChartParts): Map<string, string[]> {
  const { module, subcharts, templates, helpers, otherKeys, openMaps } = parts;
  const { chart, folder } = module;
  const modules = new Map<string, string[]>();
  const table = (entries: readonly (readonly [string, string])[]): string | undefined =>
    entries.length === 0
      ? undefined
      : `{\n${entries.map(([key, code]) => `${propertyName(key)}: ${code}`).join(', ')} }`;
  const apart = (name: string, comment: string, type: string, code: string | undefined): string | undefined => {
    const reference = exportedValue(`${folder}${name}`, name);
    if (code) modules.set(`${folder}${name}`, [`${docComment(comment)}export const ${reference}: ${type} = ${code};`]);
    return code && reference;
  };
  const list = (codes: readonly string[]): string | undefined =>
    codes.length === 0 ? undefined : `[${codes.join(', ')}]`;
  const crds = table([...chart.crds].map(([path, objects]) => [path, jsonLiteral(objects)]));
  const members = Object.entries({
    metadata: jsonLiteral(chart.metadata),
    defaults: exportedValue(`${folder}values`, 'defaults'),
    schema: apart('schema', 'From values.schema.json.', 'object', chart.schema && jsonLiteral(chart.schema)),
    otherKeys: list(otherKeys.map(stringLiteral)),
    openMaps: list(openMaps.map(stringLiteral)),
    files: apart(
      'files',
      'What templates read through `.Files`.',
      'Record<string, string | Uint8Array>',
      table(filesOf(module)),
    ),
    crds: apart('crds', 'From the folder `crds`.', 'Record<string, object[]>', crds),
    templates: table(templates.map(({ routine, name }) => [routine.template.path, name])) ?? '{}',
    helpers: table(helpers.map(({ routine, name }) => [routine.name, name])),
    subcharts: list(subcharts.map(definitionOf)),
    hasPreHooks: !module.parent && chartsIn(chart).some(hasPreHooks) ? 'true' : undefined,
    defaultSecrets: module.parent ? undefined : parts.defaultSecrets && stringLiteral(parts.defaultSecrets),
  }).flatMap(([key, code]) => (code === undefined ? [] : [[key, code] as const]));
  const definition = `export const ${definitionOf(module)}: ${runtimeType('ChartDefinition')} = ${table(members)};`;
  return modules.set(`${folder}chart`, [definition]);
}

function hasPreHooks({ valuesText, templates }: LoadedChart): boolean {
  return makesPreHook('values.yaml', valuesText) || templates.some(({ path, source }) => makesPreHook(path, source));
}

function filesOf({ chart }: ChartModule): [string, string][] {
  const readers = chartsIn(chart).flatMap(({ templates }) =>
    templates.filter(({ source }) => source.includes('.Files')),
  );
  const isNamed = (path: string): boolean =>
    readers.some(({ source }) => source.includes(`"${path.replace(/\/.*/, '')}`) || source.includes('"**'));
  return [...chart.files]
    .filter(([path]) => !UNREAD.test(path) || isNamed(path))
    .map(([path, bytes]) => [
      path,
      isUtf8(bytes) ? stringLiteral(bytes.toString()) : `new Uint8Array([${bytes.join()}])`,
    ]);
}
