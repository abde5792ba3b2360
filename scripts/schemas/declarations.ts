/** The built types have Kubernetes' own descriptions, for the editor to show. */
import { modelOf } from './client';
import { readVersions } from './file';
import { formatTypes } from './types';

const versions = readVersions();
const titles = new Set([...versions.values()].flatMap((tables) => Object.keys(tables)));
const models = new Map([...titles].map((title) => [title, modelOf(title)]));

function describe(title: string, field?: string): string | undefined {
  const model = models.get(title);
  const described = field === undefined ? model : model?.fields.find(({ name }) => name === field);
  return described?.description?.replace(/\\(["'\\])/g, '$1');
}

export function describedTypes(): string {
  return formatTypes(versions, describe);
}
