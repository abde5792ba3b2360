import { groupBy } from '../../kube/multimap';
import { counted } from '../../core/counted';
import { describeField } from './describe';
import { describeImageChange } from './images';
import { abridge } from './lists';
import { hasDifferences, type Remark, type Report, type RiskReport, type Totals } from './report';
import type { Restart } from './restarts';

/** One point of a section: the name of an object or image, what is said of it, and lines below. */
export interface Entry {
  readonly subject?: string;
  readonly text?: string;
  readonly details?: readonly string[];
  /** The entries that it stands for, which `--all` prints in its place. */
  readonly unfolded?: readonly Entry[];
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
const VERSION_LABEL = /(?:^|\.)labels\.(?:app\.kubernetes\.io\/version|helm\.sh\/chart|chart|version|app-?[vV]ersion)$/;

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
    { title: 'Not compared', weight: 'notice', entries: omissionEntries(report) },
    { title: 'Added', weight: 'rest', entries: report.added.map((subject) => ({ subject })) },
    { title: 'Changed', weight: 'rest', entries: withVersionsFolded(report.changed) },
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

/** A new chart version changes a label on nearly every object. */
function withVersionsFolded(changed: Report['changed']): Entry[] {
  const isRelabelled = ({ fields }: Report['changed'][number]): boolean =>
    fields.every(({ path }) => VERSION_LABEL.test(path));
  const relabelled = changed.filter(isRelabelled);
  if (relabelled.length < 2) return changeEntries(changed);
  const labels = relabelled.flatMap(({ fields }) =>
    fields.map((field) => describeField(field).replace(/^\S*?labels\./, '')),
  );
  const text = `${relabelled.length} objects differ only in version labels: ${abridge([...new Set(labels)], 2)}`;
  return [{ text, unfolded: changeEntries(relabelled) }, ...changeEntries(changed.filter((one) => !isRelabelled(one)))];
}

function omissionEntries({ ignored = [], unfollowed = [] }: Report): Entry[] {
  return [
    ...unfollowed.map((text) => ({ text })),
    ...ignored.map(({ pattern, objects }) => ({
      subject: `--ignore ${pattern}`,
      text: objects > 0 ? `leaves out differences in ${counted(objects, 'object')}` : 'matches no difference',
    })),
  ];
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

/** Cuts a line that would fill the screen. */
export function shorten(text: string): string {
  return text.length > MAX_LINE ? `${text.slice(0, MAX_LINE)} [${text.length - MAX_LINE} more characters]` : text;
}
