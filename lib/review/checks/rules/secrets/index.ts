import type { BuiltInRule } from '../../inventory';
import { password } from './password';
import { privateKey } from './private-key';

export const SECRET_RULES: readonly BuiltInRule[] = [privateKey, password];
