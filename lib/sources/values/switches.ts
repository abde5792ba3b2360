import type { Draft } from './draft';
import { isOn, type Rows } from './rows';

/** Props by the keys of switches that a template tests with `if`, for which any text but the empty one is true. */
export type Switches = Readonly<Record<string, string>>;

export function switchRows(switches: Switches): Rows {
  return Object.fromEntries(Object.entries(switches).map(([key, prop]) => [key, { finishes: [prop] }]));
}

export function readSwitches(draft: Draft, switches: Switches): void {
  for (const [key, prop] of Object.entries(switches)) draft.set(prop, readSwitch(draft, key), key);
}

/** Reads such a switch as what it spells, and warns where Helm does not. Nothing if the key was not given. */
export function readSwitch(draft: Draft, key: string): boolean | undefined {
  if (draft.value(key) === 'false') {
    draft.warn(
      key,
      'is off here, but Helm reads the text "false" as true. Write true to keep what Helm installed, or false without quotes.',
    );
  }
  return draft.read(key, (value) => (value === '' || typeof value === 'number' ? Boolean(value) : isOn(value)));
}
