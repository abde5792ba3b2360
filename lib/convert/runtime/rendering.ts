/** The rendering that is under way. */
import type { RE2JS } from 're2js';
import { refuse } from './go/values';

export type TemplateFunction = (dot: never) => unknown;

export interface Rendering {
  /** What `include` finds: helpers by their names, and templates by their full paths. */
  named: ReadonlyMap<string, TemplateFunction>;
  /** Runs a text as a template. */
  readonly interpret: (text: string, dot: unknown) => string;
  readonly lookup: (apiVersion: string, kind: string, namespace: string, name: string) => unknown;
  /** Randomness and the clock follow from it, so that two rounds show what depends on them. */
  readonly round: () => number;
  /** @internal The regular expressions that have been compiled. */
  readonly patterns: Map<string, RE2JS>;
  draws: number;
  steps: number;
}

/** The largest charts take under a tenth of this. */
export const MAX_STEPS = 5_000_000;

const MAX_TEXT = 2 ** 26;

/** How each refusal of a template without end closes. */
export const ENDLESS = 'Look for a loop or a recursion without end.';

// State in a module, since a helper is often handed a text or a map alone, and still calls `tpl` or `include`.
// Rendering is synchronous, and `during` restores it.
let current: Rendering | undefined;

export function during<T>(rendering: Rendering, render: () => T): T {
  const outer = current;
  current = rendering;
  try {
    return render();
  } finally {
    current = outer;
  }
}

export function currentRendering(): Rendering {
  return current ?? refuse('this function works only while a chart is rendered. Call it through renderChart()');
}

/** @internal */
export function currentPatterns(): Rendering['patterns'] | undefined {
  return current?.patterns;
}

/** For a text that a function has made. Steps alone would not stop one that doubles in a loop before the memory is full. */
export function spendOn({ length }: string): void {
  if (length > MAX_TEXT) refuse(`it makes a text of more than ${MAX_TEXT / 2 ** 20} MiB. ${ENDLESS}`);
  spend(length / 500);
}

/** Counts work, so that a template without end is refused within seconds. */
export function spend(steps: number): void {
  if (current && (current.steps += steps) > MAX_STEPS) {
    refuse(`it takes more than ${MAX_STEPS.toLocaleString('en-US')} steps. ${ENDLESS}`);
  }
}
