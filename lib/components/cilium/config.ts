import { compareText } from '../../kit';
import type { Contribution, Entries } from './features/feature';
import { FIXED_CONFIG, versionConfig } from './fixed-config';
import type { Settings } from './settings';

export type ConfigData = Record<string, string>;

/** The data of `cilium-config`, which both the agent and the operator read. */
export function configData({ upstream, extraConfig }: Settings, features: readonly Contribution[]): ConfigData {
  const layers: Entries[] = [
    FIXED_CONFIG,
    versionConfig(upstream),
    ...features.map(({ config = {} }) => config),
    extraConfig,
  ];
  const entries = [...new Map(layers.flatMap((layer) => Object.entries(layer)))].sort(([a], [b]) => compareText(a, b));
  return Object.fromEntries(
    entries.flatMap(([key, value]) => (value === undefined || value === null ? [] : [[key, [value].flat().join(' ')]])),
  );
}
