import { readdirSync } from 'node:fs';
import { join } from 'node:path';

const LIB = join(__dirname, '..', 'lib');

/** The modules that define the components' CRDs. Each exports `crds()`. */
export function definitionFiles(): string[] {
  return readdirSync(LIB, { recursive: true, encoding: 'utf8' })
    .filter((path) => /^(components|cozystack)\/.*\/(crd|crds\/index)\.ts$/.test(path))
    .sort()
    .map((path) => join(LIB, path));
}
