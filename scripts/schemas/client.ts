/** What `@kubernetes/client-node` says of the newest version. Its models are generated from that version's OpenAPI. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NEWEST_MINOR } from '../../lib/kube/version';
import type { Tables } from '../../lib/review/checks/schema/catalogue';
import { innermost } from './file';

const CLIENT = join(__dirname, '..', '..', 'node_modules', '@kubernetes', 'client-node', 'dist', 'gen');
const SCALARS = new Map(Object.entries({ Date: 'string', IntOrString: 'intOrString', boolean: 'boolean', any: 'any' }));

interface Field {
  readonly name: string;
  /** As a catalogue's entry, but with a model's name for a struct. */
  readonly entry: string;
  readonly description?: string;
}

interface Model {
  readonly description?: string;
  readonly fields: readonly Field[];
}

/** The package also holds the files of earlier releases. */
function currentText(...path: string[]): string | undefined {
  const file = join(CLIENT, ...path);
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  return text.includes(`release-1.${NEWEST_MINOR}\n`) ? text : undefined;
}

function entryOf(type: string, format: string): string {
  const [, item, value] = /^Array<(.*)>$|^\{ \[key: string\]: (.*); \}$/.exec(type) ?? [];
  if (item) return `[]${entryOf(item, format)}`;
  if (value) return `{}${entryOf(value, format)}`;
  if (type === 'number') return format.startsWith('int') ? format : 'number';
  return format === 'byte' ? format : (SCALARS.get(type) ?? type);
}

/** The model of a type such as `core.v1.PodSpec`. Its name has the group where two groups have the type. */
export function modelOf(title: string): Model | undefined {
  const capitalized = title.split('.').map((part) => part.charAt(0).toUpperCase() + part.slice(1));
  for (const name of [capitalized.join(''), capitalized.slice(1).join('')]) {
    const [code, types] = ['js', 'd.ts'].map((ending) => currentText('models', `${name}.${ending}`));
    if (!code || !types) continue;
    const commentOn = (start: string): string | undefined =>
      new RegExp(String.raw`/\*\*\n *\* (.*)\n *\*/\n *${start}`).exec(types)?.[1];
    const [, attributes = '[]'] = /attributeTypeMap = (\[[^]*\]);/.exec(code) ?? [];
    const fields = (JSON.parse(attributes) as Record<'name' | 'baseName' | 'type' | 'format', string>[]).map((one) => {
      const key = `'${one.name.replace('$', '\\$')}'`;
      const mark = new RegExp(`^ *${key}:`, 'm').test(types) ? '!' : '';
      return { name: one.baseName, entry: entryOf(one.type, one.format) + mark, description: commentOn(key) };
    });
    return { description: commentOn('export declare class'), fields };
  }
  return undefined;
}

/** The kinds that can be created in a stable API, with the names of their types. */
function stableKinds(): [string, string][] {
  const creation =
    /async create[^]*?localVarPath = '\/apis\/(([^./]+)[^/]*\/(v\d+))\/([^']*)'[^]*?\(body, "\w*?V\d+(\w+)"/g;
  return readdirSync(join(CLIENT, 'apis'))
    .filter((file) => /V\d+Api\.js$/.test(file))
    .flatMap((file) => [...readFileSync(join(CLIENT, 'apis', file), 'utf8').matchAll(creation)])
    .filter(([, , , , path = '']) => !path.includes('{name}'))
    .map(([, apiVersion, group, version, , kind]) => [`${apiVersion}/${kind}`, `${group}.${version}.${kind}`]);
}

/** The client knows no choices, quantities or merge keys, so a field that a server had keeps that server's entry. */
export function clientTables(served: Tables): Tables {
  if (!modelOf('core.v1.Pod')) throw new Error(`@kubernetes/client-node is not of Kubernetes 1.${NEWEST_MINOR}`);
  const kinds = { ...Object.fromEntries(stableKinds()), ...served.kinds };
  const tables: Tables = { kinds };

  const titleOf = (model: string, beside: string): string => {
    const name = model.replace(/^\w*?V\d+/, '');
    const own = beside.replace(/\w+$/, name);
    return [own, `meta.v1.${name}`, `core.v1.${name}`].find((title) => title in served) ?? own;
  };
  const visit = (title: string): void => {
    if (title in tables || !/^\w+\.v\d+\.\w+$/.test(title)) return;
    const fields = modelOf(title)?.fields.map(({ name, entry }): [string, string] => {
      const known = served[title]?.[name]?.replace(/!$/, '');
      // A field may stop being required, but to become so would break its API.
      const mark = entry.endsWith('!') && (!known || served[title]?.[name]?.endsWith('!')) ? '!' : '';
      return [name, (known ?? entry.replace(/!$/, '').replace(/\w*V\d+\w+$/, (model) => titleOf(model, title))) + mark];
    });
    const table = (tables[title] = fields ? Object.fromEntries(fields) : { ...served[title] });
    Object.values(table).map(innermost).forEach(visit);
  };
  Object.values(kinds).forEach(visit);
  return tables;
}
