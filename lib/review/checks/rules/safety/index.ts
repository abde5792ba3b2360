import type { BuiltInRule } from '../../inventory';
import { hostPortClash } from './host-port-clash';
import { podSecurity } from './pod-security';
import { selfBlockingWebhook } from './self-blocking-webhook';

export const SAFETY_RULES: readonly BuiltInRule[] = [selfBlockingWebhook, hostPortClash, podSecurity];
