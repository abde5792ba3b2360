import type { BuiltInRule } from '../../inventory';
import { deleteHook } from './delete-hook';
import { unrunHook } from './unrun-hook';

export const DELIVERY_RULES: readonly BuiltInRule[] = [deleteHook, unrunHook];
