import { counted } from '../../core/counted';
import { formatPath } from '../../kube/field-path';
import { printable } from '../../kube/printable';
import type { Finding } from '../../review/checks/rule';
import { formatFinding } from '../../review/checks/run';
import { describeUnchecked } from '../../review/checks/schemas';
import { painter } from '../format';

/** A finding, and where a person can mend it. */
export interface Located extends Finding {
  readonly where: string;
  /** The Kustomization, release or Application that the object came through. */
  readonly owner?: string;
  /** The chart's file that made the object. */
  readonly template?: string;
}

/** What `check` found. */
export interface Report {
  readonly objects: number;
  readonly errors: number;
  readonly warnings: number;
  /** The kinds that had no schema. */
  readonly unchecked: readonly string[];
  /** A line for each part of a repository that could not be followed. */
  readonly unfollowed: readonly string[];
  readonly findings: readonly Located[];
  /** The arguments that name the input. */
  readonly input: string;
}

/** What follows the place: `through HelmRelease shop/web (web/templates/service.yaml): Service web: ...`. */
export function describeFinding(finding: Located): string {
  const { owner, template } = finding;
  return `${owner ? `through ${owner}${template ? ` (${template})` : ''}: ` : ''}${formatFinding(finding)}`;
}

/** What was not checked. */
export function notesOf({ unfollowed, unchecked, input }: Report): string[] {
  return [...unfollowed, ...(unchecked.length > 0 ? [describeUnchecked(unchecked, input)] : [])];
}

export function summaryOf({ objects, errors, warnings }: Report): string {
  return `${counted(objects, 'object')}: ${counted(errors, 'error')}, ${counted(warnings, 'warning')}`;
}

export function asText(report: Report): string[] {
  const paint = painter();
  const lines = report.findings.map((finding) => {
    const severity = paint(finding.severity === 'error' ? 'red' : 'yellow', finding.severity);
    return `${severity}: ${printable(`${finding.where}: ${describeFinding(finding)}`)}`;
  });
  return [...lines, ...notesOf(report).map((note) => printable(note)), paint('bold', summaryOf(report))];
}

export function asJson({ findings, input, ...counts }: Report): object {
  return {
    ...counts,
    findings: findings.map(({ rule, severity, where, owner, template, object, path, message, reason, mend }) => {
      const { apiVersion, kind, metadata } = object;
      const identity = { apiVersion, kind, namespace: metadata.namespace, name: metadata.name };
      return {
        rule,
        severity,
        where,
        owner,
        template,
        object: identity,
        field: formatPath(path),
        message,
        reason,
        mend,
      };
    }),
  };
}
