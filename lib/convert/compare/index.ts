/** Compares a converted chart with Helm. Helm runs once for each input, however often the code changes. */
import { messageOf } from '../../kube/errors';
import { reportProgress } from '../../kube/progress';
import type { Source } from '../../sources/helm/invocation';
import { chartsIn, type LoadedChart } from '../chart';
import type { ChartDefinition } from '../runtime/helm/definition';
import { ChartRun } from '../runtime/helm/run';
import { Interpreter } from '../runtime/interpreter';
import { operandsOf } from '../template';
import { differencesOf, type Difference } from './differences';
import { helmOutcomes, type Outcome } from './helm';
import { contextFor, type Input } from './input';
import { interpretedChart } from './interpreted';
import type { Branch, Case, Cases } from './search';

export interface Mismatch extends Difference {
  readonly case: Case;
}

/** An input that Helm does not render, and what Helm says. */
export interface Failed {
  readonly name: string;
  readonly reason: string;
}

export interface Verdict {
  /** The first for each field of each template. */
  readonly mismatches: readonly Mismatch[];
  /** How many inputs both sides rendered. */
  readonly rendered: number;
  /** Inputs that both sides refused. */
  readonly refused: readonly Failed[];
  /** Inputs on which Helm broke down, so that there was nothing to compare. */
  readonly skipped: readonly Failed[];
  readonly branches: number;
  /** Those that no compared input entered. */
  readonly missed: readonly Branch[];
}

/** The refusals that a chart means: by `fail`, `required`, its schema or its range of Kubernetes versions. */
const DELIBERATE = /^execution error at|^values don't meet the spec|^chart requires kubeVersion/;

export class Comparison {
  static async prepare(chart: LoadedChart, source: Source, cases: Cases): Promise<Comparison> {
    const interpreted = withoutCrds(interpretedChart(chart, new Interpreter()));
    const inputs = cases.cases.map(({ input }) => withAllLookups(input, interpreted));
    // The input that enters the most has the most subcharts on.
    const sizes = cases.cases.map(({ branches }) => branches.size);
    const fullest = sizes.indexOf(Math.max(...sizes));
    return new Comparison(chart, cases, await helmOutcomes(source, inputs, fullest), fullest);
  }

  private readonly listsKeys: boolean;

  private constructor(
    chart: LoadedChart,
    private readonly cases: Cases,
    private readonly outcomes: readonly Outcome[],
    private readonly withCrds: number,
  ) {
    this.listsKeys = chartsIn(chart)
      .flatMap(({ templates }) => templates.flatMap((template) => [template, ...template.definitions]))
      .some(({ body }) =>
        operandsOf(body).some((one) => one.kind === 'function' && /^(?:keys|values)$/.test(one.name)),
      );
  }

  judge(definition: ChartDefinition, hashesObjects: boolean): Verdict {
    const mismatches = new Map<string, Mismatch>();
    const entered = new Set<Branch>();
    const [refused, skipped]: [Failed[], Failed[]] = [[], []];
    let rendered = 0;
    const { cases, branches } = this.cases;
    for (const [index, one] of cases.entries()) {
      reportProgress('comparing input', `${index + 1} of ${cases.length}`);
      const helm = this.outcomes[index] ?? { objects: [] };
      const chart = index === this.withCrds ? definition : withoutCrds(definition);
      const ours = outcomeOf(chart, one.input, 0);
      let differences: Difference[] = [];
      if ('refusal' in helm) {
        if ('refusal' in ours) refused.push({ name: one.name, reason: helm.refusal });
        else if (DELIBERATE.test(helm.refusal))
          differences = [refusalIn(helm.refusal, 'Helm refuses it, and the code does not')];
        else {
          skipped.push({ name: one.name, reason: helm.refusal });
          continue;
        }
      } else if ('refusal' in ours) differences = [refusalIn(ours.refusal, 'the code refuses it, and Helm does not')];
      else {
        let twin: Outcome | undefined;
        const twins = (): typeof ours.objects =>
          'objects' in (twin ??= outcomeOf(chart, one.input, 1)) ? twin.objects : ours.objects;
        differences = differencesOf(helm.objects, ours.objects, { twins, hashesObjects, listsKeys: this.listsKeys });
        rendered++;
      }
      for (const branch of one.branches) entered.add(branch);
      for (const difference of differences) {
        const key = JSON.stringify([difference.template, difference.keys]);
        if (!mismatches.has(key)) mismatches.set(key, { ...difference, case: one });
      }
    }
    const missed = branches.filter((branch) => !entered.has(branch));
    return {
      mismatches: [...mismatches.values()],
      rendered,
      refused,
      skipped,
      branches: branches.length,
      missed,
    };
  }
}

function outcomeOf(definition: ChartDefinition, input: Input, round: number, asked?: Set<string>): Outcome {
  try {
    return { objects: new ChartRun(definition, contextFor(input, round, asked)).objects() };
  } catch (error) {
    return { refusal: messageOf(error) };
  }
}

/** Once one `lookup` finds something, Helm must be given the answer to each. */
function withAllLookups(input: Input, chart: ChartDefinition): Input {
  if (Object.keys(input.lookups).length === 0) return input;
  const asked = new Set<string>();
  outcomeOf(chart, input, 0, asked);
  return { ...input, lookups: Object.fromEntries([...asked].map((key) => [key, input.lookups[key] ?? {}])) };
}

function refusalIn(reason: string, what: string): Difference {
  return {
    template: /[^\s(]+\/templates\/[^\s:]+/.exec(reason)?.[0] ?? 'the values',
    keys: [],
    message: `${what}: ${reason}`,
  };
}

function withoutCrds(definition: ChartDefinition): ChartDefinition {
  return { ...definition, crds: undefined, subcharts: definition.subcharts?.map(withoutCrds) };
}
