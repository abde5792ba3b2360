/** A step of the build: gives the built types Kubernetes' own descriptions, for the editor to show. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { modelOf } from './client';
import { readVersions } from './file';
import { formatTypes, TYPES_FILE } from './types';

const versions = readVersions();
const titles = new Set([...versions.values()].flatMap((tables) => Object.keys(tables)));
const models = new Map([...titles].map((title) => [title, modelOf(title)]));

function describe(title: string, field?: string): string | undefined {
  const model = models.get(title);
  const described = field === undefined ? model : model?.fields.find(({ name }) => name === field);
  return described?.description?.replace(/\\(["'\\])/g, '$1');
}

writeFileSync(join(__dirname, '..', '..', 'build', TYPES_FILE.replace(/ts$/, 'd.ts')), formatTypes(versions, describe));
