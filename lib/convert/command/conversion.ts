/** Compiles a chart, compares the code with Helm, and compiles again with text where they differ. */
import { isDeepStrictEqual } from 'node:util';
import { counted } from '../../core/counted';
import { GroundworkError } from '../../kube/errors';
import { isMap, valueAt, type JsonMap } from '../../kube/json';
import { storedChart } from '../../sources/helm/source';
import { loadChart, type LoadedChart } from '../chart';
import { Comparison, type Verdict } from '../compare';
import type { Difference } from '../compare/differences';
import { DEFAULT_INPUT, type Input } from '../compare/input';
import { interpretedChart } from '../compare/interpreted';
import { findCases } from '../compare/search';
import { compileChart, type Compiled, type CompileOptions } from '../compile';
import type { Example } from '../folder/entry';
import { digestOfDefaultSecrets } from '../runtime/helm/default-secrets';
import { ChartRun } from '../runtime/helm/run';
import { Interpreter } from '../runtime/interpreter';
import { contextOf } from '../runtime/options';
import { definitionIn, definitionOf } from './evaluate';
import { givenInputs, type GivenOptions } from './given';

export interface ConversionOptions extends GivenOptions {
  readonly name?: string;
  /** Told of each step as it starts. */
  readonly onStep?: (step: string) => void;
}

type AsText = Pick<Difference, 'template' | 'keys'>;

interface Result {
  readonly compiled: Compiled;
  readonly verdict: Verdict;
}

const MAX_ROUNDS = 12;

export class Conversion {
  readonly chart: LoadedChart;
  /** The first try, in which all that can be objects is. */
  readonly draft: Compiled;
  private readonly given: ReturnType<typeof givenInputs>;
  private readonly compileOptions: CompileOptions;

  /** It refuses what cannot be converted, before any slow step. */
  constructor(
    private readonly path: string,
    private readonly options: ConversionOptions,
  ) {
    this.chart = loadChart(path);
    if (this.chart.isLibrary) {
      throw new GroundworkError({
        where: path,
        message: 'is a library chart, which gives no objects. Convert a chart that uses it.',
      });
    }
    this.given = givenInputs(this.chart, path, options);
    const stated = this.given.slice(1).map(({ input }) => input.values);
    const draft = compileChart(this.chart, { name: options.name, samples: stated });
    const replaced = draft.replacesBuiltIns ? this.given.flatMap(({ input }) => replacedValues(this.chart, input)) : [];
    this.compileOptions = { name: options.name, samples: [...stated, ...replaced] };
    this.draft = replaced.length > 0 ? compileChart(this.chart, this.compileOptions) : draft;
  }

  /** The verdict has mismatches only if neither text nor doing without the values' types has mended them. */
  async convert(): Promise<Result> {
    const { comparison, example } = await this.prepare();
    const defaultSecrets = digestOfDefaultSecrets(interpretedChart(this.chart, new Interpreter()));
    const typed = await this.mended(comparison, { example, defaultSecrets });
    if (typed.verdict.mismatches.length === 0) return typed;
    this.options.onStep?.("Trying again without relying on the values' types");
    return this.mended(comparison, { example, defaultSecrets, isUntyped: true });
  }

  private async mended(comparison: Comparison, options: CompileOptions): Promise<Result> {
    let asText: AsText[] = [];
    for (let round = 1; ; round++) {
      const compiled = compileChart(this.chart, { ...this.compileOptions, ...options, asText });
      const verdict = comparison.judge(await definitionOf(compiled.files), compiled.hashesObjects);
      const more = verdict.mismatches.flatMap((mismatch) => nextTry(mismatch, asText) ?? []);
      if (more.length === 0 || round === MAX_ROUNDS) return { compiled, verdict };
      this.options.onStep?.(`Trying ${counted(more.length, 'place')} again as text`);
      asText = [...asText, ...more];
    }
  }

  /** Compares a folder as it is now. */
  async check(folder: string): Promise<Verdict> {
    const definition = await definitionIn(folder);
    return (await this.prepare()).comparison.judge(definition, this.draft.hashesObjects);
  }

  private async prepare(): Promise<{ comparison: Comparison; example?: Example }> {
    const { chart, path, options } = this;
    const source = storedChart(path, 'groundwork convert').open();
    options.onStep?.(`Seeking inputs for the branches of ${chart.name}`);
    const cases = findCases(chart, this.draft.valuesType, this.given);
    options.onStep?.(`Comparing with Helm on ${counted(cases.cases.length, 'input')}`);
    return {
      comparison: await Comparison.prepare(chart, source, cases),
      example: cases.example && exampleOf(chart, cases.example),
    };
  }
}

/** The field itself, or else the nearest one above it that is not text yet. */
function nextTry({ template, keys }: AsText, tried: readonly AsText[]): AsText | undefined {
  const above = tried.filter((one) => one.template === template && one.keys.every((key, at) => key === keys[at]));
  const length = Math.min(keys.length + 1, ...above.map((one) => one.keys.length)) - 1;
  return length < 0 ? undefined : { template, keys: keys.slice(0, length) };
}

/** What the templates see as `.Values`, if one of them puts another map in its place, as Istio's do with a profile. */
function replacedValues(chart: LoadedChart, input: Input): JsonMap[] {
  try {
    const run = new ChartRun(interpretedChart(chart, new Interpreter()), contextOf(input));
    run.objects();
    const seen = run.templates.at(-1)?.root.Values;
    return seen !== run.values && isMap(seen) ? [JSON.parse(JSON.stringify(seen)) as JsonMap] : [];
  } catch {
    // The comparison tells what a chart refuses, and a map that holds itself is no sample.
    return [];
  }
}

/** For the test that the owner starts with. Its objects come from the templates, and not from the code. */
function exampleOf(chart: LoadedChart, input: Input): Example {
  const objects = new ChartRun(interpretedChart(chart, new Interpreter()), contextOf(input)).objects();
  const unusual = Object.entries(input).filter(
    ([key, value]) => !isDeepStrictEqual(value, valueAt(DEFAULT_INPUT, [key])),
  );
  return {
    options: Object.fromEntries(unusual),
    objects: objects.map(({ json }) => `${json.kind}/${json.metadata.name}`),
  };
}
