import * as z from 'zod';
import { group } from './props';

/** The tool that applies a cluster's folder. */
export const delivery = group({
  /** The tool's name. */
  tool: z.literal('kubectl'),
});
