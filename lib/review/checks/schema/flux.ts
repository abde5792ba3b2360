/** The schemas of Flux's kinds, as `npm run schemas` takes them from the CRDs that the `flux` command prints. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Schema } from '../../../kube/schema';

export const FLUX_FILE = 'flux.generated.json';

export interface FluxFile {
  /** Such as `2.8`. */
  readonly version: string;
  /** By API version and kind. */
  readonly schemas: Record<string, Schema>;
}

let file: FluxFile | undefined;

/** A kind's schema, and the release of Flux that it is from. */
export function fluxSchemaOf({
  apiVersion,
  kind,
}: {
  apiVersion: string;
  kind: string;
}): { schema: Schema; release: string } | undefined {
  if (!apiVersion.includes('.fluxcd.io/')) return undefined;
  file ??= JSON.parse(readFileSync(join(__dirname, FLUX_FILE), 'utf8')) as FluxFile;
  const schema = file.schemas[`${apiVersion}/${kind}`];
  return schema && { schema, release: `Flux ${file.version}` };
}
