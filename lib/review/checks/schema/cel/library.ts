import { createRequire } from 'node:module';
import type * as Cel from '@bufbuild/cel';
import type * as Extensions from '@bufbuild/cel/ext';
import type * as Re2 from 're2js';

export type Library = typeof Cel & typeof Extensions;

/** It takes longer to load than most runs take in all, so only an object whose schema has a validation does. */
export function loadLibrary(): Library {
  const load = createRequire(__filename);
  return { ...(load('@bufbuild/cel') as typeof Cel), ...(load('@bufbuild/cel/ext') as typeof Extensions) };
}

export function goPattern(pattern: string): Re2.RE2JS {
  return (createRequire(__filename)('re2js') as typeof Re2).RE2JS.compile(pattern);
}
