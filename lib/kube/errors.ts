import { distance } from 'fastest-levenshtein';
import { mask } from './secrets';

/** One mistake: where it is, and what to do about it. */
export interface Problem {
  /** A construct's path, or a file and line. */
  readonly where: string;
  /** The setting at fault, as a dotted path. Facts of the cluster start with `cluster.`. */
  readonly setting?: string;
  /** What is wrong, with the value and the fix. */
  readonly message: string;
}

const BRAND = Symbol.for('cdk8s-groundwork.error');

/** A mistake in what the user wrote. It lists every problem that was found. */
export class GroundworkError extends Error {
  /** Works across copies of this package, as when a global command runs a project's own. */
  static is(error: unknown): error is GroundworkError {
    return typeof error === 'object' && error !== null && BRAND in error;
  }

  override readonly name: string = 'GroundworkError';
  readonly problems: readonly Problem[];

  constructor(problems: Problem | readonly Problem[]) {
    const list = [problems].flat();
    const lines = list.map(formatProblem);
    super(lines.length === 1 ? lines[0] : [`${lines.length} problems:`, ...lines].join('\n  '));
    this.problems = list;
    Object.defineProperty(this, BRAND, { value: true });
  }
}

export function formatProblem({ where, setting, message }: Problem): string {
  return [where, setting, message].filter(Boolean).join(': ');
}

export function throwIfAny(problems: readonly Problem[]): void {
  if (problems.length > 0) throw new GroundworkError(problems);
}

/** The message of whatever was thrown. `instanceof Error` fails for Node's own errors under jest. */
export function messageOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}

/** A value as a message quotes it, without what looks like a secret. */
export function show(value: unknown): string {
  let text: string;
  try {
    text = typeof value === 'number' ? String(value) : (JSON.stringify(mask(value)) ?? typeof value);
  } catch {
    text = `this ${typeof value}`;
  }
  return text.length > 120 ? `${text.slice(0, 117)}...` : text;
}

/** The candidate that a misspelt name most likely meant, if any is close. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  const fold = (text: string): string => text.toLowerCase().replace(/[-_]/g, '');
  let best: string | undefined;
  let limit = Math.max(3, name.length / 2);
  for (const candidate of candidates) {
    const edits = distance(fold(name), fold(candidate));
    if (edits < limit) [best, limit] = [candidate, edits];
  }
  return best;
}

/** The fix for an unknown name: the nearest one, or else the choices. */
export function suggest(name: string, candidates: readonly string[]): string {
  const guess = nearest(name, candidates);
  if (guess !== undefined) return `Did you mean "${guess}"?`;
  if (candidates.length === 0) return 'Remove it.';
  return `Use one of: ${candidates.slice(0, 24).join(', ')}${candidates.length > 24 ? ', ...' : '.'}`;
}
