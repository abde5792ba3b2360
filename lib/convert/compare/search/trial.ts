/** Runs a chart on one input, and notes the branches that it entered and those that it passed by. */
import { GroundworkError, messageOf, type Problem } from '../../../kube/errors';
import { isList, isMap, valueAt } from '../../../kube/json';
import type { LoadedChart } from '../../chart';
import { isNil, Refusal, refuse, truthy } from '../../runtime/go/values';
import type { ChartDefinition } from '../../runtime/helm/definition';
import { objectsOfResult } from '../../runtime/helm/objects';
import { ChartRun, type BoundTemplate } from '../../runtime/helm/run';
import { Interpreter, type Observer, type Term } from '../../runtime/interpreter';
import { ENDLESS, MAX_STEPS } from '../../runtime/rendering';
import type { Block } from '../../template';
import { contextFor, type Edit, type Input } from '../input';
import { interpretedChart } from '../interpreted';
import type { Branch, Branches } from './branches';
import type { Examples } from './examples';
import { Origins } from './origins';
import { Solver } from './solver';

/** A branch that a run came to and did not enter. */
export interface Miss {
  readonly branch: Branch;
  /** Each may lead into it. */
  readonly edits: readonly Edit[];
  /** The keys of the paths that decided the way to it. */
  readonly guards: ReadonlySet<string>;
}

export interface Failure {
  /** None if the schema or Chart.yaml refused. */
  readonly template?: string;
  readonly error: GroundworkError;
  /** By `fail` or `required`, and not by a value that the chart cannot work with. */
  readonly isDeliberate: boolean;
  /** The branches around the refusal. */
  readonly around: readonly Branch[];
  /** Each may avoid it. */
  readonly repairs: () => Edit[];
}

export interface Trial {
  readonly input: Input;
  /** After a failure, only those of the template that failed. */
  readonly entered: ReadonlySet<Branch>;
  /** The branches that it came to and did not enter, unless they were covered before. */
  readonly passed: ReadonlyMap<Branch, unknown>;
  readonly misses: () => Miss[];
  readonly failure?: Failure;
}

interface Frame {
  readonly condition: Term;
  readonly taken?: Branch;
  readonly outer?: Frame;
}

const OF_TYPE = new Map(
  Object.entries({
    string: ['text', '1'],
    integer: [3],
    number: [3],
    boolean: [true],
    array: [['a'], []],
    object: [{}],
  }),
);
const WAYS = 8;
const NEAREST = 6;
/** A helper is reached from many places, with other values at each. */
const SIGHTINGS = 3;

export class Trials implements Observer {
  /** Grows with the work done. It stands in for the clock, so that the same chart gives the same inputs. */
  cost = 0;
  /** The most that one run may cost. A generated number can be the length of a loop, whose every step is kept. */
  limit = Infinity;
  private deadline = Infinity;
  private readonly interpreter = new Interpreter(this);
  private readonly definition: ChartDefinition;
  /** Each template's latest text that was valid YAML. */
  private readonly validTexts = new Map<string, unknown>();
  /** A `required` counts as a branch that refuses. They are told apart by their messages. */
  private readonly requirements = new Map<string, Branch>();
  private entered = new Set<Branch>();
  private passed = new Map<Branch, Frame[]>();
  private frame: Frame | undefined;
  private origins = new Origins({});
  private lastUse: readonly [operation: string, args: readonly Term[]] = ['', []];

  /** @param covered The branches that need not be aimed at any more. */
  constructor(
    chart: LoadedChart,
    private readonly branches: Branches,
    private readonly examples: Examples,
    private readonly covered: ReadonlySet<Branch>,
  ) {
    this.definition = interpretedChart(chart, this.interpreter);
  }

  /** @param only The templates to run, if not all. */
  run(input: Input, only?: ReadonlySet<string | undefined>): Trial {
    [this.entered, this.passed, this.frame, this.lastUse] = [
      new Set(),
      new Map<Branch, Frame[]>(),
      undefined,
      ['', []],
    ];
    const { entered, passed } = this;
    this.deadline = this.cost + this.limit;
    let origins = new Origins({});
    let current: BoundTemplate | undefined;
    try {
      const run = new ChartRun(this.definition, contextFor(input), this.interpreter);
      this.origins = origins = new Origins(run.values);
      this.cost += origins.size * 10;
      if (!only || only.has(undefined)) run.validate();
      for (current of run.templates.filter(({ name }) => !only || only.has(name))) {
        this.entered = new Set();
        this.check(run.resultOf(current), current.name);
        for (const branch of this.entered) entered.add(branch);
      }
      return { input, entered, passed, misses: () => this.missesOf(passed, origins) };
    } catch (error) {
      if (!GroundworkError.is(error) && !(error instanceof Refusal)) throw error;
      if (error.message.includes(ENDLESS)) this.cost += MAX_STEPS;
      return {
        input,
        entered: this.entered,
        passed,
        misses: () => [],
        failure: this.failureOf(error, current?.name, origins),
      };
    }
  }

  enter(block: Block, condition: Term, isTrue: boolean): void {
    const [yes, no] = this.branches.get(block) ?? [];
    const [taken, other] = isTrue ? [yes, no] : [no, yes];
    // A later template may fill an empty map.
    const seen = !isTrue && isMap(condition.value) ? { ...condition, value: {} } : condition;
    this.frame = { condition: seen, taken, outer: this.frame };
    if (taken) this.entered.add(taken);
    if (other) this.pass(other, this.frame);
  }

  leave(): void {
    this.frame = this.frame?.outer;
  }

  use(operation: string, args: readonly Term[]): void {
    this.cost += args.reduce((sum, { value }) => sum + (isList(value) ? value.length / 4 : 0), 1);
    if (this.cost > this.deadline) refuse('the input makes far more work than any other');
    this.lastUse = [operation, args];
    const [map, key, term] = args;
    if (operation === 'set' && map && key && term) this.origins.noteSet(map, key, this.assigned(term));
    const [message, needed] = args;
    if (operation === 'required' && needed) {
      const place = String(message?.value);
      const refusal = this.requirements.get(place) ?? { place, isElse: true, isWritten: false, refuses: true };
      this.requirements.set(place, refusal);
      this.pass(refusal, { condition: needed, outer: this.frame });
    }
  }

  /** It also depends on the conditions around it. */
  assigned(term: Term): Term {
    const inner = outwardsFrom(this.frame).map(({ condition }) => condition);
    return { value: term.value, operation: 'assigned', args: [term], inner: inner.slice(0, NEAREST).reverse() };
  }

  private pass(branch: Branch, frame: Frame): void {
    if (this.covered.has(branch)) return;
    const sightings = this.passed.get(branch) ?? [];
    if (sightings.length < SIGHTINGS) this.passed.set(branch, [...sightings, frame]);
  }

  private check(text: unknown, template: string): void {
    this.lastUse = ['', []];
    if (this.validTexts.get(template) === text) return;
    this.cost += String(text).length / 10;
    for (const { json } of objectsOfResult(text, template)) {
      const annotations = valueAt(json, ['metadata', 'annotations']) ?? {};
      const isReadable = isMap(annotations) && Object.values(annotations).every((one) => !isMap(one) && !isList(one));
      if (!isReadable) refuse('Helm cannot read its annotations');
    }
    this.validTexts.set(template, text);
  }

  private missesOf(passed: ReadonlyMap<Branch, readonly Frame[]>, origins: Origins): Miss[] {
    const solver = new Solver(origins, this.examples);
    return [...passed].flatMap(([branch, frames]) =>
      (this.covered.has(branch) ? [] : frames).map((frame) => ({
        branch,
        edits: solver.solve(frame.condition, !branch.isElse, WAYS),
        guards: new Set(outwardsFrom(frame).flatMap(({ condition }) => [...origins.sourcesOf(condition)])),
      })),
    );
  }

  private schemaRepairs({ setting, message }: Problem): Edit[] {
    const keys = setting?.split('.').map((key) => (/^\d+$/.test(key) ? Number(key) : key)) ?? [];
    const path = keys.concat(/required property "(.+)"/.exec(message)?.slice(1) ?? []);
    const choices = /match any of (\[.*\])/.exec(message)?.[1];
    const type = /Expected "(\w+)"/.exec(message)?.[1] ?? '';
    const values: unknown = choices ? JSON.parse(choices) : (OF_TYPE.get(type) ?? this.examples.filled(path));
    return path.length > 1 && isList(values) ? values.slice(0, 3).map((value) => ({ path, value })) : [];
  }

  private failureOf(thrown: Error, template: string | undefined, origins: Origins): Failure {
    const frames = outwardsFrom(this.frame);
    const [operation, args] = this.lastUse;
    const solver = new Solver(origins, this.examples);
    const repairs = (): Edit[] => {
      const needed = operation === '.' ? [{ value: undefined, operation, args }] : operation === 'fail' ? [] : args;
      const holder =
        /^(?:\.|index|hasKey|get|set)$/.test(operation) && isNil(args[0]?.value) && origins.pathOf(args[0]);
      return [
        ...(GroundworkError.is(thrown) ? thrown.problems.slice(0, 3).flatMap((one) => this.schemaRepairs(one)) : []),
        ...(holder ? [{ path: holder, value: {} }] : []),
        ...needed.filter(({ value }) => !isMap(value)).flatMap((arg) => solver.solve(arg, true, 3)),
        ...frames.flatMap(({ condition }) => solver.solve(condition, !truthy(condition.value), 5)),
      ];
    };
    return {
      template,
      error: GroundworkError.is(thrown)
        ? thrown
        : new GroundworkError({ where: this.definition.metadata.name, message: messageOf(thrown) }),
      isDeliberate: operation === 'fail' || operation === 'required',
      around: frames.flatMap(({ taken }) => taken ?? []),
      repairs,
    };
  }
}

function outwardsFrom(frame: Frame | undefined): Frame[] {
  return frame ? [frame, ...outwardsFrom(frame.outer)] : [];
}
