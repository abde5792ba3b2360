import { orDefault, type Draft, type Rows } from '../../../../kit/values';
import { fills, replicaCount, switchFeature } from '../common';
import { flag, ofType } from './rows';

/** Makes a feature follow its `enabled` key, and tells whether it is on. Inner features go first. */
export function follow(draft: Draft, setting: string, key: string, byDefault = false): boolean {
  const isOn = flag(draft, key) ?? byDefault;
  switchFeature(draft, setting, isOn, key, byDefault);
  return isOn;
}

/** The same for metrics and their ServiceMonitor. */
export function followMetrics(draft: Draft, setting: string, block: string, byDefault = false): boolean {
  follow(draft, `${setting}.serviceMonitor`, `${block}.serviceMonitor.enabled`);
  return follow(draft, setting, `${block}.enabled`, byDefault);
}

const limit = (value: unknown): unknown => orDefault(ofType(value, 'number', 'string'));

/** The keys that the three Deployments share. `followBudget` finishes them. */
export const DEPLOYMENT_ROWS: Rows = {
  replicas: { to: 'replicas', read: (value) => replicaCount(ofType(value, 'number')) },
  rollOutPods: 'restartOnConfigChange',
  topologySpreadConstraints: 'topologySpreadConstraints',
  'podDisruptionBudget.enabled': fills('disruptionBudget'),
  'podDisruptionBudget.minAvailable': { to: 'disruptionBudget.minAvailable', read: limit },
  'podDisruptionBudget.maxUnavailable': { to: 'disruptionBudget.maxUnavailable', read: limit },
};

export function followBudget(draft: Draft, block: string): void {
  const key = `${block}.podDisruptionBudget.maxUnavailable`;
  if (draft.value(key) === undefined) draft.set(`${block}.disruptionBudget.maxUnavailable`, 1, key);
  follow(draft, `${block}.disruptionBudget`, `${block}.podDisruptionBudget.enabled`);
}
