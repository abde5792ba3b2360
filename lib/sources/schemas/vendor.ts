/** Fetches the JSON schemas of just the kinds that are in use, from a catalogue into `schemas/`. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GroundworkError, messageOf } from '../../kube/errors';
import { compareText, isMap } from '../../kube/json';
import type { KubeObject } from '../../kube/object';
import {
  catalogueEntry,
  isCatalogueEntry,
  Schemas,
  SCHEMAS_FOLDER,
  uncheckedObjects,
} from '../../review/checks/schemas';

export const DEFAULT_CATALOGUE = 'https://raw.githubusercontent.com/datreeio/CRDs-catalog/main';
const TIMEOUT_MS = 60_000;

export interface VendorSchemasOptions {
  /** The address under which `GROUP/KIND_VERSION.json` is served. */
  readonly catalogue?: string;
  readonly folder?: string;
}

export interface VendoredSchemas {
  /** The files that were written. */
  readonly written: readonly string[];
  /** The API versions and kinds that the catalogue lacks. */
  readonly missing: readonly string[];
}

/** Each cluster's objects come apart, since a CRD serves only its own. Nothing is written unless all was fetched. */
export async function vendorSchemas(
  clusters: readonly (readonly KubeObject[])[],
  { catalogue = DEFAULT_CATALOGUE, folder = SCHEMAS_FOLDER }: VendorSchemasOptions = {},
): Promise<VendoredSchemas> {
  const base = baseOf(catalogue);
  // What the folder has already is fetched again, so that a rerun brings it up to date.
  const wanted = clusters.flatMap((objects) => uncheckedObjects(objects, new Schemas()));
  const apis = new Map(wanted.map((object) => [catalogueEntry(object), `${object.apiVersion} ${object.kind}`]));
  const fetched = await Promise.all(
    [...apis]
      .sort(([a], [b]) => compareText(a, b))
      .map(async ([entry, api]) => {
        const text = isCatalogueEntry(entry) ? await fetchSchema(new URL(entry, base)) : undefined;
        return { file: join(folder, entry), api, text };
      }),
  );
  const written = fetched.flatMap(({ file, text }) => {
    if (text === undefined) return [];
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
    return file;
  });
  return { written, missing: fetched.filter(({ text }) => text === undefined).map(({ api }) => api) };
}

function baseOf(catalogue: string): URL {
  const url = URL.canParse(catalogue) ? new URL(catalogue.replace(/\/?$/, '/')) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw new GroundworkError({
    where: 'the catalogue',
    message: `must be an address without a login, such as ${DEFAULT_CATALOGUE}.`,
  });
}

/** Nothing if the catalogue lacks it. */
async function fetchSchema(url: URL): Promise<string | undefined> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    const text = await response.text();
    if (response.status === 404) return undefined;
    if (!response.ok) throw new Error(`status ${response.status}`);
    if (!text.trimStart().startsWith('{') || !isMap(JSON.parse(text))) throw new Error('the answer is no JSON schema');
    return text;
  } catch (error) {
    const cause = messageOf(error instanceof Error && error.cause ? error.cause : error);
    throw new GroundworkError({
      where: url.href,
      message: `cannot be fetched (${cause}). Check the address, and try again.`,
    });
  }
}
