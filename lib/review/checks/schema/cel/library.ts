import { createRequire } from 'node:module';
import { join } from 'node:path';
import type * as Re2 from 're2js';
import type * as Packages from './packages';

export type Library = typeof Packages;

/** It is slow to load, so only an object whose schema has a validation does. */
export function loadLibrary(): Library {
  return createRequire(__filename)(join(__dirname, 'packages')) as Library;
}

export function goPattern(pattern: string): Re2.RE2JS {
  return (createRequire(__filename)('re2js') as typeof Re2).RE2JS.compile(pattern);
}
