import type { Capability, Release, SettingProblem } from '../../../kit';
import type { PolicyRule } from '../../../kube/k8s';
import type { Monitor } from '../monitors';
import type { Settings } from '../settings';

/** Keys of `cilium-config`. Undefined leaves a key out, and a list is joined with spaces. */
export type Entries = Record<string, string | number | boolean | readonly (string | number)[] | undefined | null>;

/** A namespace in which a feature keeps Secrets. */
export interface SecretsUse {
  /** The word for the feature in the names of its Roles. */
  readonly name: string;
  readonly namespace: string;
  readonly create: boolean;
  readonly agentsRead: boolean;
  readonly operatorWrites: boolean;
}

/** What one feature adds to Cilium. */
export interface Contribution {
  readonly config?: Entries;
  readonly agentRules?: readonly PolicyRule[];
  readonly operatorRules?: readonly PolicyRule[];
  readonly secrets?: readonly SecretsUse[];
  readonly monitors?: readonly Monitor[];
  readonly requires?: readonly Capability[];
  readonly errors?: readonly SettingProblem[];
  readonly warnings?: readonly SettingProblem[];
  /** Makes its objects. */
  readonly build?: (cilium: Release) => void;
}

export type Feature = (settings: Settings) => Contribution;

/** `a=1,b=2`, in the order of the keys. */
export function pairs(map: Readonly<Record<string, unknown>>): string {
  return Object.keys(map)
    .sort()
    .map((key) => `${key}=${String(map[key])}`)
    .join();
}
