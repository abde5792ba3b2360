/**
 * Writes the schemas that the checks use, Flux's among them, and the TypeScript types. Versions given as arguments, such as `1.34`, are
 * read anew from a real API server, and the others are kept; without any, all are read.
 * With `--check` it writes nothing, and fails if a file is stale.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { NEWEST_MINOR, OLDEST_MINOR } from '../lib/kube/version';
import type { Tables } from '../lib/review/checks/schema/catalogue';
import { FLUX_FILE } from '../lib/review/checks/schema/flux';
import { FILE, formatVersions, readVersions, SCHEMA_FOLDER } from './schemas/file';
import { formatFluxSchemas } from './schemas/flux';
import { NEWEST_SERVER, printTables, serverTables } from './schemas/server';
import { formatTypes, TYPES_FILE } from './schemas/types';
import { unservedTables } from './schemas/unserved';

function allVersions(asked: readonly string[]): Map<number, Tables> {
  const kept = readVersions();
  const versions = new Map<number, Tables>();
  for (let minor = OLDEST_MINOR; minor <= NEWEST_MINOR; minor++) {
    const old = asked.length > 0 && !asked.includes(`1.${minor}`) ? kept.get(minor) : undefined;
    if (minor <= NEWEST_SERVER) versions.set(minor, old ?? serverTables(minor, __filename));
    else versions.set(minor, unservedTables(minor, versions.get(NEWEST_SERVER) ?? {}));
  }
  return versions;
}

function update(file: string, text: string, checkOnly: boolean): void {
  if (!checkOnly) return writeFileSync(file, text);
  if (readFileSync(file, 'utf8') === text) return;
  console.error(`${file} is stale. Run npm run schemas.`);
  process.exitCode = 1;
}

const options = { check: { type: 'boolean', default: false }, print: { type: 'boolean' } } as const;
const { values, positionals } = parseArgs({ options, allowPositionals: true });

async function updateAll(): Promise<void> {
  const versions = allVersions(positionals);
  update(FILE, formatVersions(versions), values.check);
  update(join(__dirname, '..', TYPES_FILE), formatTypes(versions), values.check);
  update(join(SCHEMA_FOLDER, FLUX_FILE), await formatFluxSchemas(), values.check);
}

void (values.print ? printTables() : updateAll());
