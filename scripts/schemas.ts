/**
 * Writes the schemas that the checks use, from the OpenAPI of a real API server of each version.
 * With `--check [VERSION]...` it writes nothing, and fails if the file is stale for those versions, or for any.
 */
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import {
  CATALOGUE_FILE,
  NEWEST_MINOR,
  OLDEST_MINOR,
  WHOLE_ITEM,
  type CatalogueFile,
  type Tables,
} from '../lib/review/checks/schema/catalogue';
import { compareText } from '../lib/kube/json';

const ROOT = join(__dirname, '..');
const FILE = join(ROOT, 'lib', 'review', 'checks', 'schema', CATALOGUE_FILE);

interface OpenApiSchema {
  $ref?: string;
  allOf?: OpenApiSchema[];
  type?: string;
  format?: string;
  enum?: string[];
  items?: OpenApiSchema;
  additionalProperties?: OpenApiSchema;
  properties?: Record<string, OpenApiSchema>;
  required?: string[];
  default?: unknown;
  'x-kubernetes-list-type'?: string;
  'x-kubernetes-list-map-keys'?: string[];
  'x-kubernetes-patch-strategy'?: string;
  'x-kubernetes-patch-merge-key'?: string;
  'x-kubernetes-group-version-kind'?: { group: string; version: string; kind: string }[];
}

interface OpenApi {
  paths: Record<string, unknown>;
  components?: { schemas?: Record<string, OpenApiSchema> };
}

/** What this script needs of the tests' server. */
interface Server {
  start(): Promise<void>;
  stop(): Promise<void>;
  call(method: string, path: string): Promise<{ status: number; text: string }>;
}

async function download(server: Server): Promise<Map<string, OpenApiSchema>> {
  const get = async (path: string): Promise<OpenApi> => JSON.parse((await server.call('GET', path)).text) as OpenApi;
  // These two groups are published a moment after the server is ready.
  const late = ['apis/apiextensions.k8s.io/v1', 'apis/apiregistration.k8s.io/v1'];
  for (let tries = 0; tries < 100; tries++) {
    const paths = Object.keys((await get('/openapi/v3')).paths).filter((path) => /^apis?\/(.+\/)?v\d\w*$/.test(path));
    if (late.every((path) => paths.includes(path))) {
      const documents = await Promise.all(paths.map((path) => get(`/openapi/v3/${path}`)));
      return new Map(documents.flatMap(({ components }) => Object.entries(components?.schemas ?? {})));
    }
    await sleep(200);
  }
  throw new Error('the API server did not publish all of its OpenAPI');
}

function referenceOf(schema: OpenApiSchema): string | undefined {
  return (schema.allOf?.[0] ?? schema).$ref?.replace(/.*\//, '');
}

function condense(schemas: Map<string, OpenApiSchema>): Tables {
  const kinds: Record<string, string> = {};
  const tables: Tables = { kinds };

  function named(fullName: string): string {
    const name = fullName.split('.').slice(-3).join('.');
    const schema = schemas.get(fullName) ?? {};
    if (name.endsWith('.Quantity')) return 'quantity';
    if (name.endsWith('.IntOrString')) return 'intOrString';
    if (!schema.properties) return entryOf(schema);
    if (name in tables) return name;
    const table: Record<string, string> = (tables[name] = {});
    for (const [field, type] of Object.entries(schema.properties)) {
      table[field] = entryOf(type) + (schema.required?.includes(field) ? '!' : '');
    }
    return name;
  }

  /** What server-side apply tells a list's items apart by. Without a list type, it goes by the patch strategy. */
  function keysOf(list: OpenApiSchema, item: OpenApiSchema): string {
    const type = list['x-kubernetes-list-type'];
    if (type ? type === 'atomic' : !list['x-kubernetes-patch-strategy']?.includes('merge')) return '';
    const keys = list['x-kubernetes-list-map-keys'] ?? [list['x-kubernetes-patch-merge-key'] ?? WHOLE_ITEM];
    const fields = schemas.get(referenceOf(item) ?? '')?.properties;
    const withDefault = (key: string, value: unknown): string =>
      typeof value === 'string' && value ? `${key}=${value}` : key;
    return keys.map((key) => withDefault(key, fields?.[key]?.default)).join();
  }

  function entryOf(schema: OpenApiSchema): string {
    const reference = referenceOf(schema);
    if (reference) return named(reference);
    if (schema.items) return `[${keysOf(schema, schema.items)}]${entryOf(schema.items)}`;
    if (schema.additionalProperties) return `{}${entryOf(schema.additionalProperties)}`;
    if (schema.enum) return `${schema.enum.join('|')}|`;
    if (schema.type === 'integer') return schema.format ?? 'int64';
    if (schema.format === 'byte') return 'byte';
    return schema.type === undefined || schema.type === 'object' ? 'any' : schema.type;
  }

  for (const [name, schema] of schemas) {
    if (!schema.properties?.metadata?.allOf?.[0]?.$ref?.endsWith('.ObjectMeta')) continue;
    for (const { group, version, kind } of schema['x-kubernetes-group-version-kind'] ?? []) {
      kinds[[group, version, kind].filter(Boolean).join('/')] = named(name);
    }
  }
  return tables;
}

/** What turns `base` into `other`. Types that `other` lacks stay, since nothing in it refers to them. */
function differences(base: Tables<string | null>, other: Tables): Tables<string | null> {
  const changes = Object.entries(other).map(([name, table]) => {
    const keys = Object.keys({ ...base[name], ...table }).filter((key) => table[key] !== base[name]?.[key]);
    return [name, Object.fromEntries(keys.map((key) => [key, table[key] ?? null]))] as const;
  });
  return Object.fromEntries(changes.filter(([, table]) => Object.keys(table).length > 0));
}

/** A line for each table, so that a new version makes a readable diff. */
function format(file: CatalogueFile): string {
  const sorted = <T>(map: Record<string, T>): [string, T][] =>
    Object.entries(map).sort(([a], [b]) => compareText(a, b));
  const versions = sorted(file).map(([minor, tables]) => {
    const lines = sorted(tables).map(
      ([name, table]) => `"${name}":${JSON.stringify(Object.fromEntries(sorted(table)))}`,
    );
    return `"${minor}":{\n${lines.join(',\n')}\n}`;
  });
  return `{\n${versions.join(',\n')}\n}\n`;
}

/** The tests' server takes its version from the environment, so each version gets a process. */
function tablesOf(minor: number): Tables {
  const env = { ...process.env, KUBE_VERSION: `1.${minor}`, KUBEBUILDER_ASSETS: '' };
  const args = [...process.execArgv, __filename, '--print'];
  const output = execFileSync(process.execPath, args, { env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
  // Installing the server may print too.
  return JSON.parse(output.slice(output.lastIndexOf('\n') + 1)) as Tables;
}

async function printTables(): Promise<void> {
  const support = join(ROOT, 'test', 'cluster', 'support', 'server.ts');
  const { ApiServer } = (await import(support)) as { ApiServer: new () => Server };
  const server = new ApiServer();
  try {
    await server.start();
    process.stdout.write(`\n${JSON.stringify(condense(await download(server)))}`);
  } finally {
    await server.stop();
  }
}

function write(minors: readonly number[]): void {
  const base = tablesOf(NEWEST_MINOR);
  const entries = minors.map((minor) => [minor, minor === NEWEST_MINOR ? base : differences(base, tablesOf(minor))]);
  writeFileSync(FILE, format(Object.fromEntries(entries) as CatalogueFile));
}

function check(minors: readonly number[]): void {
  const file = JSON.parse(readFileSync(FILE, 'utf8')) as CatalogueFile;
  for (const minor of minors) {
    const base = minor === NEWEST_MINOR ? {} : (file[NEWEST_MINOR] ?? {});
    const fresh = isDeepStrictEqual(differences(base, tablesOf(minor)), file[minor]);
    console.error(`schemas of 1.${minor}: ${fresh ? 'up to date' : 'stale. Run npm run schemas.'}`);
    if (!fresh) process.exitCode = 1;
  }
}

const options = { check: { type: 'boolean' }, print: { type: 'boolean' } } as const;
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const all = Array.from({ length: NEWEST_MINOR - OLDEST_MINOR + 1 }, (_, index) => OLDEST_MINOR + index);

if (values.print) void printTables();
else if (values.check) check(positionals.length > 0 ? positionals.map((text) => Number(text.split('.')[1])) : all);
else write(all);
