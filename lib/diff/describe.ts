import { formatPath, isText, sameJson, type FieldChange, type Path } from './fields';
import { surplus } from './lists';
import { HIDDEN, type Redactor } from './redact';

/** A difference that is fit to print. */
export interface FieldReport {
  readonly path: string;
  /** `rearranged` is a change of order or layout alone. */
  readonly change: 'added' | 'removed' | 'changed' | 'rearranged';
  readonly before?: unknown;
  readonly after?: unknown;
}

/** Redacts a change. Of text with several lines it keeps the lines that differ. */
export function reportField({ path, before, after, secret }: FieldChange, redactor: Redactor): FieldReport {
  const redact = (value: unknown): unknown => (secret && value !== undefined ? HIDDEN : redactor.value(value, path));
  const report = { path: formatPath(path), change: changeOf(before, after) };
  const [old, current] = [redact(before), redact(after)];
  if (!isText(old) || !isText(current) || !(old + current).includes('\n')) {
    return { ...report, before: old, after: current };
  }
  if (old === current) return { ...report, before: HIDDEN, after: HIDDEN };
  const [oldLines, newLines] = [old.split('\n'), current.split('\n')];
  const [gone, come] = [surplus(oldLines, newLines), surplus(newLines, oldLines)];
  if (gone.length + come.length === 0) return { ...report, change: 'rearranged' };
  return { ...report, before: gone.join('\n'), after: come.join('\n') };
}

/** One line: `spec.replicas: 1 -> 2`. */
export function describeField({ path, change, before, after }: FieldReport): string {
  if (change === 'rearranged') return `${path}: order or layout changes`;
  if (change === 'added') return `${path}: adds ${showValue(after)}`;
  if (change === 'removed') return `${path}: drops ${showValue(before)}`;
  if (sameJson(before, after)) return `${path}: changes ${HIDDEN}`;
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
