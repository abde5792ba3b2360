import { HIDDEN } from '../../kube/secrets';
import { isCiphertext } from '../../kube/sops';
import { formatPath, isText, sameJson, type FieldChange, type Path } from './fields';
import { beyond } from './lists';
import type { Redactor } from './redact';

const ENCRYPTED = '(encrypted)';

/** A difference that is fit to print. */
export interface FieldReport {
  readonly path: string;
  /** `rearranged` is a change of order or layout alone. */
  readonly change: 'added' | 'removed' | 'changed' | 'rearranged';
  readonly before?: unknown;
  readonly after?: unknown;
}

/** Redacts a change. Of text with several lines it keeps the lines that differ. */
export function reportField({ path, before, after, secret, context }: FieldChange, redactor: Redactor): FieldReport {
  const redact = (value: unknown): unknown => {
    if (isCiphertext(value)) return ENCRYPTED;
    return secret && value !== undefined ? HIDDEN : redactor.value(value, context);
  };
  const report = { path: formatPath(path), change: changeOf(before, after) };
  const [old, current] = [redact(before), redact(after)];
  if (!isText(before) || !isText(after) || !isText(old) || !isText(current) || !(old + current).includes('\n')) {
    return { ...report, before: old, after: current };
  }
  const [gone, come] = [linesBeyond(before, after, old), linesBeyond(after, before, current)];
  if (gone.length + come.length === 0) return { ...report, change: 'rearranged' };
  return { ...report, before: gone.join('\n'), after: come.join('\n') };
}

/** The lines of a text that another lacks. They are chosen before redaction, so that a changed secret is among them. */
function linesBeyond(text: string, other: string, redacted: string): string[] {
  const [isNew, shown] = [beyond(other.split('\n')), redacted.split('\n')];
  return text.split('\n').flatMap((line, index) => (isNew(line) ? (shown[index] ?? HIDDEN) : []));
}

/** One line: `spec.replicas: 1 -> 2`. */
export function describeField({ path, change, before, after }: FieldReport): string {
  if (change === 'rearranged') return `${path}: order or layout changes`;
  if (change === 'added') return `${path}: adds ${showValue(after)}`;
  if (change === 'removed') return `${path}: drops ${showValue(before)}`;
  if (sameJson(before, after)) return `${path}: changes ${showValue(after)}`;
  // Quotes tell 1 from "1".
  const show = (value: unknown): string => (typeof before === typeof after ? showValue(value) : JSON.stringify(value));
  return `${path}: ${show(before)} -> ${show(after)}`;
}

/** A value that has been redacted, on one line. */
export function showValue(value: unknown): string {
  return isText(value) && /^\S(.*\S)?$/.test(value) ? value : JSON.stringify(value);
}

/** The first key of a path that says what in a pod template changes: `image`, `env`, `volumes`, `labels`. */
export function podPart(path: Path): string {
  const [top = 'template', field = top, , inContainer] = path;
  return /^(init)?containers$/i.test(field) ? (inContainer ?? field) : field;
}

function changeOf(before: unknown, after: unknown): FieldReport['change'] {
  if (before === undefined) return after === undefined ? 'rearranged' : 'added';
  return after === undefined ? 'removed' : 'changed';
}
