import type { BuiltInRule } from '../inventory';
import { duplicateObject } from './duplicate-object';

export const BUILT_IN_RULES: readonly BuiltInRule[] = [duplicateObject];
