import { PRODUCT_RULES } from '../../../catalogue/knowledge';
import type { BuiltInRule } from '../inventory';
import { APPLYING_RULES } from './applying';
import { DELIVERY_RULES } from './delivery';
import { IMAGE_RULES } from './images';
import { REFERENCE_RULES } from './references';
import { SAFETY_RULES } from './safety';
import { SCHEMA_RULES } from './schema';
import { SECRET_RULES } from './secrets';

export { SCHEMA_RULES };

export const BUILT_IN_RULES: readonly BuiltInRule[] = [
  ...SCHEMA_RULES,
  ...APPLYING_RULES,
  ...REFERENCE_RULES,
  ...PRODUCT_RULES,
  ...SAFETY_RULES,
  ...SECRET_RULES,
  ...DELIVERY_RULES,
  ...IMAGE_RULES,
];
