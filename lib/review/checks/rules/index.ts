import { PRODUCT_RULES } from '../../../catalogue/knowledge';
import type { BuiltInRule } from '../inventory';
import { APPLYING_RULES } from './applying';
import { DELIVERY_RULES } from './delivery';
import { IMAGE_RULES } from './images';
import { REFERENCE_RULES } from './references';
import { missingVolume } from './references/missing-volume';
import { workloadSelector } from './references/workload-selector';
import { REPOSITORY_RULES } from './repository';
import { SAFETY_RULES } from './safety';
import { SCHEMA_RULES } from './schema';
import { SECRET_RULES } from './secrets';

/** Those that mirror the API server's validation of one object. */
export const SERVER_RULES: readonly BuiltInRule[] = [...SCHEMA_RULES, missingVolume, workloadSelector];

export const BUILT_IN_RULES: readonly BuiltInRule[] = [
  ...SCHEMA_RULES,
  ...APPLYING_RULES,
  ...REFERENCE_RULES,
  ...REPOSITORY_RULES,
  ...PRODUCT_RULES,
  ...SAFETY_RULES,
  ...SECRET_RULES,
  ...DELIVERY_RULES,
  ...IMAGE_RULES,
];
