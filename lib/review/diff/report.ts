import { describeObject } from '../../kube/object';
import type { Comparison } from './comparison';
import { reportField, type FieldReport } from './describe';
import type { Ignored } from './ignore';
import { imageChanges, type ImageChange } from './images';
import { restarts, type Restart } from './restarts';
import { RISKS } from './risks';
import { kept } from './risks/pruned';
import type { Finding, Risk } from './risks/risk';

/** Something said about one object. */
export interface Remark {
  readonly object: string;
  readonly message: string;
}

export interface RiskReport extends Omit<Risk, 'find'> {
  readonly findings: readonly Remark[];
}

/** All that `diff` says, as plain JSON. It holds nothing that has not been redacted. */
export interface Report {
  readonly summary: Readonly<Record<'added' | 'changed' | 'removed' | 'unchanged', number>>;
  readonly risks: readonly RiskReport[];
  readonly images: readonly ImageChange[];
  readonly restarts: readonly Restart[];
  /** Those of the removed objects that are protected from pruning. */
  readonly kept: readonly Remark[];
  readonly added: readonly string[];
  readonly removed: readonly string[];
  readonly changed: readonly { readonly object: string; readonly fields: readonly FieldReport[] }[];
  /** What `--ignore` has left out. */
  readonly ignored?: readonly Ignored[];
  /** What `--follow` could not read, and so is not compared. */
  readonly unfollowed?: readonly string[];
}

export type Totals = Pick<Report, 'summary'> & Partial<Pick<Report, 'risks'>>;

export function reportOn(comparison: Comparison): Report {
  const { added, removed, changed, unchanged, redactor } = comparison;
  const remark = ([object, message]: Finding): Remark => ({ object: describeObject(object), message });
  return {
    summary: { added: added.length, changed: changed.length, removed: removed.length, unchanged: unchanged.length },
    risks: RISKS.map((risk) => ({
      id: risk.id,
      title: risk.title,
      advice: risk.advice,
      findings: risk.find(comparison).map(remark),
    })).filter(({ findings }) => findings.length > 0),
    images: imageChanges(comparison),
    restarts: restarts(comparison),
    kept: kept(comparison).map(remark),
    added: added.map(describeObject),
    removed: removed.map(describeObject),
    changed: changed.map(({ after, fields }) => ({
      object: describeObject(after),
      fields: fields.map((field) => reportField(field, redactor)),
    })),
  };
}

/** An object that moves between releases is a risk without being a change. */
export function hasDifferences({ summary, risks = [] }: Totals): boolean {
  return summary.added + summary.changed + summary.removed + risks.length > 0;
}
