/** The TypeScript types of Kubernetes' own kinds, from the same tables that the checks use. */
import { join } from 'node:path';
import type { Tables } from '../../lib/review/checks/schema/catalogue';
import { firstRepeated } from '../../lib/review/checks/schema/keywords';
import { typeNameOf } from '../../lib/review/checks/schema/type-names';
import { reachable, sorted } from './file';

export const TYPES_FILE = join('lib', 'kube', 'k8s', 'types.generated.ts');

const SCALARS = new Map(
  Object.entries({
    any: 'unknown',
    byte: 'string',
    int32: 'number',
    int64: 'number',
    intOrString: 'IntOrString',
    quantity: 'Quantity',
  }),
);

const HEAD = `// Written by npm run schemas.

/** An amount such as "500m" or "64Mi". */
export type Quantity = string;
/** A number, or else a name or a percentage. */
export type IntOrString = number | string;
/** The editor offers the known choices, and the checks refuse any other. */
export type Choice<Known extends string> = Known | (string & {});`;

/** What a type or one of its fields means. */
export type Describe = (title: string, field?: string) => string | undefined;

function stable(tables: Tables): [string, Record<string, string>][] {
  const kinds = Object.entries(tables.kinds ?? {}).filter(([api]) => !/\d(?:alpha|beta)\d/.test(api));
  return Object.entries(reachable({ ...tables, kinds: Object.fromEntries(kinds) }));
}

function comment(indent: string, ...sentences: (string | undefined)[]): string {
  const text = sentences.filter(Boolean).join(' ').replaceAll('*/', '*\\/');
  return text && `${indent}/** ${text} */\n`;
}

/** A field of any known version compiles, and the checks say whether the cluster's version has it. */
export function formatTypes(versions: ReadonlyMap<number, Tables>, describe: Describe = () => undefined): string {
  const all: Tables = {};
  for (const tables of versions.values()) {
    for (const [title, table] of stable(tables)) all[title] = { ...all[title], ...table };
  }
  const { kinds = {}, ...structs } = all;
  const names = new Map(Object.keys(structs).map((title) => [title, typeNameOf(title)]));
  const taken = firstRepeated([...names.values()]);
  if (taken) throw new Error(`two APIs have a type ${taken}. List one of them in type-names.ts`);
  const apis = new Map(Object.entries(kinds).map(([api, title]) => [title, api.split(/\/(?=\w+$)/)]));

  const typeOf = (entry: string): string => {
    if (entry.startsWith('[')) return `${typeOf(entry.slice(entry.indexOf(']') + 1))}[]`;
    if (entry.startsWith('{}')) return `Record<string, ${typeOf(entry.slice(2))}>`;
    if (!entry.includes('|')) return names.get(entry) ?? SCALARS.get(entry) ?? entry;
    return `Choice<${entry
      .split('|')
      .filter(Boolean)
      .map((choice) => `'${choice}'`)
      .join(' | ')}>`;
  };

  const lifetime = (title: string, field: string): string | undefined => {
    const withType = [...versions].filter(([, tables]) => title in tables);
    const withField = withType.filter(([, tables]) => tables[title]?.[field]);
    const [first, last] = [withField[0], withField.at(-1)];
    if (last !== withType.at(-1)) return `@deprecated Gone after Kubernetes 1.${last?.[0]}.`;
    return first === withType[0] ? undefined : `@since Kubernetes 1.${first?.[0]}`;
  };

  const interfaces = sorted(structs).map(([title, table]) => {
    const [apiVersion, kind] = apis.get(title) ?? [];
    const fixed = new Map(Object.entries({ apiVersion, kind }));
    const lines = sorted(table).map(([field, entry]) => {
      const isRequired = [...versions.values()].every(
        (tables) => tables[title]?.[field]?.endsWith('!') ?? !tables[title],
      );
      const plain = entry.replace(/!$/, '');
      // Outside a CRD's schema, what may be anything is still an object.
      const free = plain === 'any' && !title.startsWith('apiextensions.') ? 'object' : undefined;
      const type = fixed.get(field) ? `'${fixed.get(field)}'` : (free ?? typeOf(plain));
      const key = field.includes('-') ? `'${field}'` : field;
      const head = comment('  ', describe(title, field) ?? describe(plain), lifetime(title, field));
      return `${head}  ${key}${isRequired ? '' : '?'}: ${type};`;
    });
    return `${comment('', describe(title))}export interface ${names.get(title)} {\n${lines.join('\n')}\n}`;
  });

  const byApi = sorted(kinds).map(([api, title]) => `  '${api}': ${names.get(title)};`);
  const table = `/** Each kind's type, by its API version and name. */\nexport interface ApiTypes {\n${byApi.join('\n')}\n}`;
  return `${[HEAD, ...interfaces, table].join('\n\n')}\n`;
}
