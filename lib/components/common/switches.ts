import { show } from '../../core/errors';
import type { Draft } from '../../values/draft';
import { BadValue } from '../../values/rows';

/** Reads a chart's `enabled` key where no prop takes it as it stands. A removed key is off. */
export function isOn(draft: Draft, key: string, chartDefault: boolean): boolean {
  return draft.read(key, readSwitch) ?? chartDefault;
}

function readSwitch(value: unknown): boolean {
  if (value === true || value === 'true') return true;
  if (value === false || value === 'false' || value === null) return false;
  throw new BadValue(`must be true or false, not ${show(value)}.`);
}
