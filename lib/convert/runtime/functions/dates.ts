/** Times, in UTC unless a zone is named. `now` is no clock: it differs from round to round, as random values do. */
import { isMap, valueAt, type JsonMap } from '../../../kube/json';
import { asText, refuse, withGoType } from '../go/values';
import { currentRendering } from '../rendering';
import { int } from './numbers';

const RFC_3339 = '2006-01-02T15:04:05Z07:00';
const LAYOUT = /January|Jan|Monday|Mon|MST|2006|Z07:?00|-07:?00|[.,](?:0+|9+)(?!\d)|_2|0[1-6]|15|[1-5]|PM|pm/g;
const SECONDS = new Map(Object.entries({ ns: 1e-9, us: 1e-6, µs: 1e-6, ms: 1e-3, s: 1, m: 60, h: 3600 }));
const DAY = 24 * 3600;
/** Every part of a date moves by this: a year, a month, a day, an hour, a minute and a second. */
const ROUND = ((397 * 24 + 1) * 60 + 1) * 60 + 1;

function timeAt(seconds: number): JsonMap {
  const Format = (layout: unknown): string => formatTime(seconds, asText(layout), 'UTC');
  const part = (layout: string) => (): number => Number(Format(layout));
  const methods = {
    Format,
    Unix: () => Math.floor(seconds),
    UTC: () => timeAt(seconds),
    Year: part('2006'),
    Day: part('2'),
  };
  const text = Format('2006-01-02 15:04:05 -0700 MST');
  return withGoType({ seconds }, { name: 'time.Time', kind: 'struct', methods, text, json: Format(RFC_3339) });
}

function secondsOf(time: unknown): number {
  const seconds = typeof time === 'number' ? time : valueAt(time, ['seconds']);
  return typeof seconds === 'number' ? seconds : secondsOf(now());
}

function formatTime(seconds: number, layout: string, timeZone: string): string {
  const name = (options: Intl.DateTimeFormatOptions): string =>
    new Intl.DateTimeFormat('en-US', { timeZone, ...options }).formatToParts(seconds * 1000).at(-1)?.value ?? '';
  const offset = timeZone === 'UTC' ? '+00:00' : name({ timeZoneName: 'longOffset' }).slice(3) || '+00:00';
  const local = new Date(seconds * 1000 - Date.parse(`1970-01-01T00:00:00${offset}`));
  const [year = '', month = '', day = '', hour = '', minute = '', second = '', milli = ''] = local
    .toISOString()
    .split(/\D/);
  const numbers = [month, day, String(Number(hour) % 12 || 12).padStart(2, '0'), minute, second, year.slice(2)];
  return layout.replace(LAYOUT, (token) => {
    if (/^0?[1-6]$/.test(token)) return (numbers[Number(token) - 1] ?? '').replace(token.length === 1 ? /^0/ : /^/, '');
    if (token === '2006' || token === '15') return token === '15' ? hour : year;
    if (token === '_2') return day.replace(/^0/, ' ');
    if (token === 'MST') return name({ timeZoneName: 'short' });
    if (/^[JM]/.test(token)) {
      const form = token.length === 3 ? 'short' : 'long';
      return name(token.startsWith('J') ? { month: form } : { weekday: form });
    }
    if (/^pm$/i.test(token)) return Number(hour) < 12 ? token.replace('P', 'A').replace('p', 'a') : token;
    if (/^[-Z]/.test(token)) {
      return token.startsWith('Z') && offset === '+00:00' ? 'Z' : offset.replace(':', token.includes(':') ? ':' : '');
    }
    const fraction = token.charAt(0) + milli.padEnd(9, '0').slice(0, token.length - 1);
    return token.endsWith('9') ? fraction.replace(/[.,]?0*$/, '') : fraction;
  });
}

export function now(): JsonMap {
  return timeAt(1_800_000_000 + currentRendering().round() * ROUND);
}

export function date(layout: unknown, time: unknown): string {
  return dateInZone(layout, time, 'UTC');
}

export function dateInZone(layout: unknown, time: unknown, zone: unknown): string {
  const isKnown = zone !== 'UTC' && Intl.supportedValuesOf('timeZone').includes(asText(zone));
  return formatTime(secondsOf(time), asText(layout), isKnown ? asText(zone) : 'UTC');
}

export function htmlDate(time: unknown): string {
  return date('2006-01-02', time);
}

export function htmlDateInZone(time: unknown, zone: unknown): string {
  return dateInZone('2006-01-02', time, zone);
}

export function unixEpoch(time: unknown): string {
  return String(Math.floor(secondsOf(time)));
}

function parseDuration(text: string): number | undefined {
  if (!/^[-+]?(?:0|(?:(?:\d+\.?\d*|\.\d+)(?:[nuµm]?s|m|h))+)$/.test(text)) return undefined;
  const parts = [...text.matchAll(/([\d.]+)(\D+)/g)].map(
    ([, size, unit = '']) => Number(size) * (SECONDS.get(unit) ?? 0),
  );
  return parts.reduce((sum, part) => sum + part, 0) * (text.startsWith('-') ? -1 : 1);
}

export function dateModify(change: unknown, time: unknown): JsonMap {
  return timeAt(secondsOf(time) + (parseDuration(asText(change)) ?? 0));
}

export function mustDateModify(change: unknown, time: unknown): JsonMap {
  return parseDuration(asText(change)) === undefined
    ? refuse(`"${asText(change)}" is no duration`)
    : dateModify(change, time);
}

/** Seconds as Go prints a duration: `1h0m5s`. */
export function duration(seconds: unknown): string {
  const size = Math.abs(int(seconds));
  const [hours, minutes] = [Math.floor(size / 3600), Math.floor(size / 60) % 60];
  return `${int(seconds) < 0 ? '-' : ''}${hours ? `${hours}h` : ''}${size >= 60 ? `${minutes}m` : ''}${size % 60}s`;
}

export function ago(time: unknown): string {
  return duration(Math.round(secondsOf(now()) - secondsOf(time)));
}

/** A duration, or the time since a date, in the largest unit that it exceeds. */
export function durationRound(value: unknown): string {
  const since = (): number => (isMap(value) ? secondsOf(now()) - secondsOf(value) : 0);
  const seconds = Math.abs(typeof value === 'string' ? (parseDuration(value) ?? 0) : since());
  const units = Object.entries({ y: 365 * DAY, mo: 30 * DAY, d: DAY, h: 3600, m: 60, s: 1 });
  const [unit, size] = units.find(([, one]) => seconds > one) ?? ['s', Infinity];
  return `${Math.floor(seconds / size)}${unit}`;
}

/** Reads a date in one of the layouts of ISO 8601. */
export function toDate(layout: unknown, text: unknown): JsonMap {
  if (!/^2006-01-02(?:[T ]15:04(?::05)?(?:Z|Z07:00)?)?$/.test(asText(layout))) {
    refuse(`toDate reads only layouts like "${RFC_3339}" here, and not "${asText(layout)}"`);
  }
  const time = Date.parse(asText(text).replace(/[T ]([\d:.]+)$/, 'T$1Z'));
  return timeAt((Number.isNaN(time) ? Date.parse('0001-01-01') : time) / 1000);
}
