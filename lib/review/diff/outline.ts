import { counted } from '../../core/counted';
import { describeField } from './describe';
import { describeImageChange } from './images';
import { groupBy } from './lists';
import { hasDifferences, type Remark, type Report, type RiskReport, type Totals } from './report';
import type { Restart } from './restarts';

/** One point of a section: the name of an object or image, what is said of it, and lines below. */
export interface Entry {
  readonly subject?: string;
  readonly text?: string;
  readonly details?: readonly string[];
}

/** A part of a report, which text and Markdown lay out alike. */
export interface Section {
  readonly title: string;
  /** The clusters that it is about, where there are several. */
  readonly scope?: string;
  readonly weight: 'risk' | 'notice' | 'rest';
  readonly entries: readonly Entry[];
  readonly advice?: readonly string[];
}

export interface Outline {
  readonly sections: readonly Section[];
  readonly summary: string;
}

/** The same thing said of this many objects is said once. */
const MIN_FOLDED = 4;
const MAX_LINE = 320;

export function outline(report: Report): Outline {
  const images = report.images.map((change) => ({
    subject: describeImageChange(change),
    text: `in ${change.objects.length > 1 ? `${change.objects.length} objects` : change.objects.join()}`,
  }));
  const restarts = report.restarts.map((restart) => ({ object: restart.object, message: restartReason(restart) }));
  const sections: Section[] = [
    ...report.risks.map(riskSection),
    { title: 'Images', weight: 'notice', entries: images },
    { title: 'Workloads that restart', weight: 'notice', entries: remarkEntries(restarts) },
    { title: 'Removed from the manifests, but kept', weight: 'notice', entries: remarkEntries(report.kept) },
    { title: 'Added', weight: 'rest', entries: report.added.map((subject) => ({ subject })) },
    { title: 'Changed', weight: 'rest', entries: changeEntries(report.changed) },
  ];
  return { sections, summary: summaryOf(report) };
}

export function summaryOf(report: Totals, gone = 'removed'): string {
  const { added, changed, removed, unchanged } = report.summary;
  if (!hasDifferences(report)) return `No differences in ${counted(unchanged, 'object')}.`;
  return `${changed} changed, ${added} added, ${removed} ${gone}, ${unchanged} unchanged.`;
}

export function riskSection({ title, advice, findings }: RiskReport): Section {
  return { title, weight: 'risk', advice, entries: remarkEntries(findings) };
}

export function restartReason({ parts, waits }: Restart): string {
  return parts.join(', ') + (waits ? ' (not until its pods are deleted or its rollout is resumed)' : '');
}

export function changeEntries(changed: Report['changed']): Entry[] {
  return changed.map(({ object, fields }) => ({ subject: object, details: fields.map(describeField) }));
}

export function remarkEntries(remarks: readonly Remark[]): Entry[] {
  const alike = groupBy(remarks, ({ message }) => message);
  return remarks.flatMap((remark): Entry[] => {
    const group = alike.get(remark.message) ?? [];
    if (group.length < MIN_FOLDED) return [{ subject: remark.object, text: remark.message }];
    if (group[0] !== remark) return [];
    return [{ text: `${group.length} objects: ${remark.message}`, details: group.map(({ object }) => object) }];
  });
}

/** Text on one line, with nothing in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]/gu, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Cuts a line that would fill the screen. */
export function shorten(text: string): string {
  return text.length > MAX_LINE ? `${text.slice(0, MAX_LINE)} [${text.length - MAX_LINE} more characters]` : text;
}
