import { when, type SettingProblem } from '../../kit';
import type { CozystackBundle } from './bundles';
import type { ReleaseContext } from './definition';

export function lacks(bundle: CozystackBundle, setting: string, what: string): SettingProblem {
  return { setting, message: `is missing. ${bundle} needs ${what}.` };
}

/** For whichever release gives pods their addresses. */
export function podRangeErrors({ config, addresses }: ReleaseContext): SettingProblem[] {
  return when(
    !addresses.pods,
    lacks(config.bundle, 'cluster.network.pods', 'an IPv4 range for pods, such as "10.244.0.0/16"'),
  );
}
