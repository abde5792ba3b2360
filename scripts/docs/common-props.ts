import { join } from 'node:path';
import type ts from 'typescript';
import * as z from 'zod';
import { image } from '../../lib/core/image-props';
import { resources } from '../../lib/core/props';
import { release } from '../../lib/core/release-props';
import { alternatives } from '../../lib/core/shape';
import { exportsOf, ROOT } from '../compiler';

export const COMMON_PAGE = 'reference/common-props.md';

/** The groups that many components take. One page spells them out, and the others link to it. */
const COMMON = [
  { name: 'image', schema: image, file: 'image-props.ts' },
  { name: 'resources', schema: resources, file: 'props.ts' },
  { name: 'release', schema: release, file: 'release-props.ts' },
];

export interface CommonProp {
  name: string;
  schema: z.ZodType;
  /** What a user may give for it. */
  type: ts.Type;
}

export function commonProps(program: ts.Program): CommonProp[] {
  const checker = program.getTypeChecker();
  return COMMON.map(({ name, schema, file }) => {
    const symbol = exportsOf(program, join(ROOT, 'lib', 'core', file)).get(name);
    const input = symbol && checker.getTypeOfSymbol(symbol).getProperty('_input');
    if (!input) throw new Error(`lib/core/${file} does not export the schema ${name}`);
    return { name, schema, type: checker.getTypeOfSymbol(input) };
  });
}

/** The common prop that a group is, if any. */
export function commonNameOf(form: z.core.$ZodType): string | undefined {
  if (!(form instanceof z.ZodObject)) return undefined;
  return COMMON.find(({ schema }) => alternatives(schema).includes(form))?.name;
}
