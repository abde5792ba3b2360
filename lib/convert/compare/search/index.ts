/**
 * Finds inputs that enter a chart's branches. It runs the chart in the interpreter, which is far cheaper than Helm,
 * edits the input for many missed branches at once, and keeps the few inputs that together enter the most.
 */
import { listAt, textAt } from '../../../kube/fields';
import { reportProgress } from '../../../kube/progress';
import type { LoadedChart } from '../../chart';
import type { Type } from '../../code/types';
import { ENDLESS } from '../../runtime/rendering';
import { edited, type Edit, type Input, type NamedInput, type Path } from '../input';
import { branchesOf, type Branch } from './branches';
import { Examples } from './examples';
import { fewest } from './fewest';
import { keyOf } from './origins';
import { Trials, type Miss, type Trial } from './trial';
import { compatible, type Wish } from './wishes';

export type { Branch };

/** An input, with the branches on which the result for it depends. */
export interface Case extends NamedInput {
  readonly branches: ReadonlySet<Branch>;
}

export interface Cases {
  /** The given inputs, and then the generated ones. */
  readonly cases: readonly Case[];
  /** All that count. */
  readonly branches: readonly Branch[];
  /** The first given input, with what it takes for the chart to accept it. */
  readonly example?: Input;
}

/** About half a minute of a slow core. */
const BUDGET = 25_000_000;
const ATTEMPTS_PER_BRANCH = 16;
const REPAIRS = { ofGiven: 40, ofWish: 6 } as const;

export function findCases(chart: LoadedChart, valuesType: Type, given: readonly NamedInput[]): Cases {
  return new Search(chart, valuesType).run(given);
}

class Search {
  private readonly all: readonly Branch[];
  private readonly trials: Trials;
  private readonly covered = new Set<Branch>();
  private readonly found: Omit<Case, 'name'>[] = [];
  /** Inputs that the chart takes, with what is left to try from each. */
  private readonly bases: { readonly input: Input; misses: readonly Miss[] }[] = [];
  private readonly refusals = new Map<string, Branch>();
  private readonly retried = new Set<Branch>();
  private readonly tried = new Map<Branch, Set<string>>();

  constructor(
    private readonly chart: LoadedChart,
    valuesType: Type,
  ) {
    const branches = branchesOf(chart);
    this.all = [...branches.values()].flat();
    this.trials = new Trials(chart, branches, new Examples(chart, valuesType), this.covered);
  }

  run(given: readonly NamedInput[]): Cases {
    const start = ({ name, input }: NamedInput): Case => ({ name, input, branches: this.start(input) });
    const own = given.slice(0, 1).map(start);
    const example = this.bases.find(({ input }) => Object.keys(input.lookups).length === 0)?.input;
    own.push(...given.slice(1).map(start));
    this.trials.limit = BUDGET / 25 + this.trials.cost;
    const [first] = this.bases;
    for (const edit of first ? switchesOf(this.chart, ['values']) : []) {
      const latest = this.bases.at(-1)?.input ?? first?.input;
      if (latest)
        this.keep(
          this.repaired(this.trials.run(edited(latest, [edit], this.chart)), [keyOf(edit.path)], REPAIRS.ofGiven),
        );
    }
    while (this.trials.cost < BUDGET && this.advance()) {
      reportProgress('seeking inputs:', `${this.covered.size} of ${this.all.length} ways through the templates`);
    }
    const running = new Set([...this.covered].map(({ unusedHelper }) => unusedHelper));
    return {
      example,
      cases: [...own, ...fewest(this.found, own).map((one, at) => ({ ...one, name: `generated input ${at + 1}` }))],
      branches: this.all.filter(
        ({ isWritten, unusedHelper }) => isWritten && (!unusedHelper || running.has(unusedHelper)),
      ),
    };
  }

  private start(input: Input): ReadonlySet<Branch> {
    const trial = this.trials.run(input);
    const { failure } = trial;
    if (failure?.error.message.includes(ENDLESS)) throw failure.error;
    this.keep(this.repaired(trial, [], REPAIRS.ofGiven));
    return failure ? new Set(failure.around) : trial.entered;
  }

  private keep(trial: Trial): void {
    if (trial.failure) return;
    this.found.push({ input: trial.input, branches: trial.entered });
    for (const branch of trial.entered) this.covered.add(branch);
    this.bases.push({ input: trial.input, misses: trial.misses() });
  }

  /** Works on the base with the most left to try. Returns whether there was one. */
  private advance(): boolean {
    for (const base of this.bases) base.misses = base.misses.filter((miss) => this.wishFor(miss));
    const base = this.bases.reduce(
      (best, one) => (best && best.misses.length > one.misses.length ? best : one),
      this.bases[0],
    );
    const wishes = base?.misses.flatMap((miss) => this.wishFor(miss) ?? []) ?? [];
    if (!base || wishes.length === 0) return false;

    for (const wish of wishes.filter(({ branch }) => branch.refuses)) {
      if (!this.covered.has(wish.branch) && this.trials.cost < BUDGET) this.alone(base.input, this.noted(wish));
    }
    // A null takes defaults away, which would spoil the inputs that follow from this one. So those come last.
    const others = wishes.filter(({ branch }) => !branch.refuses);
    const adding = others.filter(({ edit }) => edit.value !== null);
    const batch = compatible(adding.length > 0 ? adding : others).map((wish) => this.noted(wish));
    if (batch.length === 0) return true;
    // Halving finds the wishes that break a template, and runs only the templates that have been broken.
    const broken = new Set<string | undefined>();
    let kept = batch;
    let trial = this.trials.run(this.granting(base.input, kept));
    const dropped: Wish[] = [];
    while (trial.failure && !broken.has(trial.failure.template)) {
      broken.add(trial.failure.template);
      const harmless = this.harmless(base.input, kept, broken);
      dropped.push(...kept.filter((wish) => !harmless.includes(wish)));
      trial = this.trials.run(this.granting(base.input, (kept = harmless)));
    }
    for (const wish of dropped) {
      if (trial.failure || this.trials.cost > BUDGET) break;
      trial = this.withRepairs(trial, wish, broken);
    }
    if (trial.input !== base.input) this.keep(trial);
    // The base or another wish may have been in the way, so each of these gets a second try from another base.
    for (const { branch, edit } of batch) {
      if (this.covered.has(branch) || trial.passed.has(branch) || this.retried.has(branch)) continue;
      this.retried.add(branch);
      this.tried.get(branch)?.delete(JSON.stringify(edit));
      if (base !== this.bases[0]) base.misses = base.misses.filter((miss) => miss.branch !== branch);
    }
    return true;
  }

  private wishFor({ branch, edits, guards }: Miss): Wish | undefined {
    const tried = this.tried.get(branch);
    if (this.covered.has(branch) || (tried?.size ?? 0) >= ATTEMPTS_PER_BRANCH) return undefined;
    const edit = edits.find((one) => !tried?.has(JSON.stringify(one)));
    return edit && { branch, edit, guards };
  }

  private noted(wish: Wish): Wish {
    this.tried.set(wish.branch, (this.tried.get(wish.branch) ?? new Set<string>()).add(JSON.stringify(wish.edit)));
    return wish;
  }

  private granting(input: Input, wishes: readonly Wish[]): Input {
    return edited(
      input,
      wishes.map(({ edit }) => edit),
      this.chart,
    );
  }

  private harmless(input: Input, wishes: readonly Wish[], templates: ReadonlySet<string | undefined>): Wish[] {
    if (this.trials.cost > BUDGET) return [];
    if (!this.trials.run(this.granting(input, wishes), templates).failure) return [...wishes];
    if (wishes.length === 1) return [];
    const first = this.harmless(input, wishes.slice(0, wishes.length >> 1), templates);
    return [...first, ...this.harmless(this.granting(input, first), wishes.slice(wishes.length >> 1), templates)];
  }

  /** Adds a wish that broke a template, with the values that it calls for. If none will do, nothing is added. */
  private withRepairs(good: Trial, wish: Wish, templates: ReadonlySet<string | undefined>): Trial {
    const attempt = this.trials.run(this.granting(good.input, [wish]), templates);
    this.recordRefusal(attempt, wish);
    const fixed = [keyOf(wish.edit.path), ...wish.guards];
    let mended = this.repaired(attempt, fixed, REPAIRS.ofWish, templates);
    const other = mended.failure && this.withOtherText(attempt, wish);
    if (other) mended = this.repaired(other, fixed, REPAIRS.ofWish);
    const whole = mended.failure ? mended : this.repaired(this.trials.run(mended.input), fixed, REPAIRS.ofWish);
    if (whole.failure) return good;
    // A repair may have turned off what the input was made for.
    if ([...good.entered].some((branch) => !whole.entered.has(branch) && !this.covered.has(branch))) this.keep(good);
    return whole;
  }

  /** A wish for any other text is refused by a chart that knows only some, and the refusal tells which. */
  private withOtherText(attempt: Trial, { edit, branch }: Wish): Trial | undefined {
    for (const other of attempt.failure?.repairs() ?? []) {
      if (typeof other.value !== 'string' || keyOf(other.path) !== keyOf(edit.path)) continue;
      const trial = this.trials.run(edited(attempt.input, [other], this.chart));
      if (trial.entered.has(branch)) return trial;
    }
    return undefined;
  }

  /** A refusal ends the run, so it needs an input of its own. */
  private alone(input: Input, wish: Wish): void {
    const trial = this.trials.run(this.granting(input, [wish]));
    this.recordRefusal(trial, wish);
    // The condition has more parts, and the next one shows now.
    if (!trial.failure)
      this.bases.push({ input: trial.input, misses: trial.misses().filter(({ branch }) => branch === wish.branch) });
  }

  private recordRefusal({ input, entered, failure }: Trial, { branch }: Wish): void {
    if (!failure || (!failure.isDeliberate && failure.template !== undefined)) return;
    // Each `required` is worth an input, and so is the schema.
    const place = failure.error.problems[0]?.where ?? '';
    const refusal = this.refusals.get(place) ?? { place, isElse: false, isWritten: false, refuses: true };
    this.refusals.set(place, refusal);
    // A chart may gather its complaints in helpers, and fail at the end.
    const isCause = entered.has(branch) && failure.template?.endsWith('NOTES.txt');
    this.found.push({ input, branches: new Set([refusal, ...failure.around, ...(isCause ? [branch] : [])]) });
    // The others around it have output, which is still to be compared.
    for (const one of failure.around) if (one.refuses) this.covered.add(one);
    if (branch.refuses && !branch.isWritten) this.covered.add(branch);
  }

  /** Follows failures with edits that may avoid them, and leaves the paths with the `fixed` keys as they are. */
  private repaired(
    start: Trial,
    fixed: readonly string[],
    attempts: number,
    only?: ReadonlySet<string | undefined>,
  ): Trial {
    const seen = new Set([start.failure?.error.message]);
    const stepsFrom = ({ input, failure }: Trial): { input: Input; edit: Edit }[] =>
      (failure?.repairs() ?? [])
        .filter(({ path }) => !fixed.some((key) => key.startsWith(keyOf(path))))
        // A null more often causes the next failure than it avoids this one.
        .sort((a, b) => Number(a.value === null) - Number(b.value === null))
        .map((edit) => ({ input, edit }));
    const steps = stepsFrom(start);
    // A small chart can afford more.
    let left = this.trials.cost < BUDGET / 20 ? attempts * 4 : attempts;
    for (let step = steps.shift(); step && left-- > 0; step = steps.shift()) {
      const next = this.trials.run(edited(step.input, [step.edit], this.chart), only);
      const { failure } = next;
      if (!failure) return next;
      if (seen.has(failure.error.message)) continue;
      // One switch may call for many values, one after the other.
      if (failure.isDeliberate && seen.size < REPAIRS.ofGiven) left++;
      seen.add(failure.error.message);
      steps.unshift(...stepsFrom(next));
    }
    return start;
  }
}

/** The edits that turn subcharts on. */
function switchesOf(chart: LoadedChart, path: Path): Edit[] {
  const own = listAt(chart.metadata, 'dependencies').flatMap((dependency): Edit[] => {
    const condition = textAt(dependency, 'condition')?.split(',')[0]?.trim();
    const tags = listAt(dependency, 'tags').map((tag) => ['values', 'tags', String(tag)]);
    return (condition ? [[...path, ...condition.split('.')]] : tags).map((one) => ({ path: one, value: true }));
  });
  return [...own, ...chart.subcharts.flatMap((subchart) => switchesOf(subchart, [...path, subchart.name]))];
}
