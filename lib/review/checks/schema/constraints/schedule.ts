/** A CronJob's schedule and time zone, as its controller reads them. */
import { show } from '../../../../kube/errors';
import type { Format } from '../formats';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const DAYS = 'sun mon tue wed thu fri sat'.split(' ');
const FIELDS: readonly (readonly [name: string, first: number, last: number, words?: readonly string[]])[] = [
  ['minute', 0, 59],
  ['hour', 0, 23],
  ['day of the month', 1, 31],
  ['month', 1, 12, MONTHS],
  ['day of the week', 0, 6, DAYS],
];
const SHORTHAND =
  /^@(?:yearly|annually|monthly|weekly|daily|midnight|hourly|every [-+]?(?:0|(?:(?:\d+\.?\d*|\.\d+)(?:[nuµm]?s|m|h))+))$/;

/** What is wrong with a schedule, if anything. */
export function scheduleProblem(schedule: string): string | undefined {
  if (schedule.includes('TZ')) return 'cannot name a time zone. That goes in timeZone.';
  if (schedule.startsWith('@'))
    return SHORTHAND.test(schedule) ? undefined : 'is no shorthand such as @daily or @every 2h.';
  const parts = schedule.trim().split(/\s+/);
  if (parts.length !== FIELDS.length)
    return `has ${parts.length} fields, and needs 5: minute, hour, day, month, weekday.`;
  for (const [index, [name, first, last, words = []]] of FIELDS.entries()) {
    const numberOf = (text: string): number =>
      /^\+?\d+$/.test(text) ? Number(text) : words.includes(text) ? words.indexOf(text) + first : NaN;
    const isValid = (range: string): boolean => {
      const [, from = '', to = from, step = '1'] =
        /^([^-/]+)(?:-([^-/]+))?(?:\/(\+?\d+))?$/.exec(range.toLowerCase()) ?? [];
      const isInBounds = first <= numberOf(from) && numberOf(from) <= numberOf(to) && numberOf(to) <= last;
      return Number(step) > 0 && (from === '*' || from === '?' || isInBounds);
    };
    const bad = parts[index]?.split(',').find((range) => range && !isValid(range));
    if (bad) return `has ${show(bad)} as the ${name}, which goes from ${first} to ${last}.`;
  }
  return undefined;
}

export const timeZone: Format = {
  kind: 'value',
  expected: 'a time zone such as "Europe/Berlin"',
  test(value) {
    const name = String(value);
    try {
      const known = new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
      // Unlike Intl, the server takes no offset, and minds the case.
      return /^[A-Z]/.test(name) && (known === name || known.toLowerCase() !== name.toLowerCase());
    } catch {
      return false;
    }
  },
};
