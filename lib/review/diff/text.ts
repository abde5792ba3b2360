import { printable } from '../../kube/printable';
import { outlineOf, type FleetReport } from './fleet';
import { shorten, type Entry, type Section } from './outline';
import type { Report } from './report';

export interface TextOptions {
  /** Whether to fold nothing. */
  readonly all?: boolean;
  readonly paint?: (style: 'bold' | 'dim' | 'red' | 'yellow', text: string) => string;
}

const STYLES = { risk: 'red', notice: 'yellow', rest: 'bold' } as const;
const MAX_ENTRIES = 40;
const MAX_DETAILS = 10;

export function toText(report: Report | FleetReport, options: TextOptions = {}): string {
  const { sections, summary } = outlineOf(report);
  // The rest is folded unless it is short.
  const rest = sections.filter(({ weight }) => weight === 'rest').flatMap(({ entries }) => entries);
  const folds = !options.all && rest.reduce((sum, { details = [] }) => sum + 1 + details.length, 0) > MAX_ENTRIES;
  const shown = sections.filter(({ weight }) => !folds || weight !== 'rest');
  const last = summary + (folds ? ' Add --all to see every object and field.' : '');
  return `${[...sectionLines(shown, options), last].join('\n')}\n`;
}

/** Each section that has entries, with a blank line after it. */
export function sectionLines(sections: readonly Section[], options: TextOptions): string[] {
  const { all, paint = (_, text) => text } = options;
  const limited = <T>(items: readonly T[], limit: number, indent: string, lines: (item: T) => string[]): string[] =>
    all || items.length <= limit
      ? items.flatMap(lines)
      : [...items.slice(0, limit).flatMap(lines), paint('dim', `${indent}and ${items.length - limit} more; add --all`)];
  const fit = (text: string): string => printable(all ? text : shorten(text));
  const entryLines = ({ subject, text, details = [] }: Entry): string[] => [
    `  ${fit([subject, text].filter(Boolean).join(': '))}`,
    ...limited(details, MAX_DETAILS, '    ', (detail) => [`    ${fit(detail)}`]),
  ];
  return sections
    .filter(({ entries }) => entries.length > 0)
    .flatMap(({ title, scope, weight, entries, advice = [] }) => [
      paint(STYLES[weight], scope ? `${title}, ${printable(scope)}` : title),
      ...limited(all ? entries.flatMap((entry) => entry.unfolded ?? entry) : entries, MAX_ENTRIES, '  ', entryLines),
      ...advice.map((line) => `  ${printable(line)}`),
      '',
    ]);
}
