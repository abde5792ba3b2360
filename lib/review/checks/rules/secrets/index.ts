import type { BuiltInRule } from '../../inventory';
import { clearSecret } from './clear-secret';
import { password } from './password';
import { privateKey } from './private-key';

export const SECRET_RULES: readonly BuiltInRule[] = [clearSecret, privateKey, password];
