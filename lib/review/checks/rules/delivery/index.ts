import type { BuiltInRule } from '../../inventory';
import { argoExcluded } from './argo-excluded';
import { deleteHook } from './delete-hook';
import { hookRights } from './hook-rights';
import { podNeedsAccount } from './pod-needs-account';
import { unrunHook } from './unrun-hook';

export const DELIVERY_RULES: readonly BuiltInRule[] = [
  deleteHook,
  unrunHook,
  hookRights,
  argoExcluded,
  podNeedsAccount,
];
