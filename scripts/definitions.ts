import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Crd } from '../lib/kit/crd';

const LIB = join(__dirname, '..', 'lib');

export interface Definitions {
  readonly crds: () => Crd[];
  /** Of a component with several upstream versions, oldest first. */
  readonly crdsOfEveryVersion?: () => Crd[];
}

/** The modules that define the components' CRDs. */
export function definitionFiles(): string[] {
  return readdirSync(LIB, { recursive: true, encoding: 'utf8' })
    .filter((path) => /^(components|cozystack)\/.*\/(crd|crds\/index)\.ts$/.test(path))
    .sort()
    .map((path) => join(LIB, path));
}
