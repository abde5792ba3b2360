import fc from 'fast-check';
import { readerOf } from '../../lib/cli/readers';
import { formatProblem, type Problem } from '../../lib/kube/errors';
import type { JsonMap } from '../../lib/kube/json';
import { helmInput } from '../../lib/sources/values/input';
import { versionsWith } from '../../lib/sources/values/keys';
import { Layers, mergeValues } from '../../lib/sources/values/layers';
import { settingsOf, type Rows } from '../../lib/sources/values/rows';
import { differences } from './compare';
import { choicesFor, nested, valuesFrom, without, type Flat } from './draw';
import { defaultsOf, ours, theirs } from './sides';
import type { Input, Subject } from './subject';

const KUBE_VERSIONS = ['v1.34.1', 'v1.33.4', 'v1.31.2', 'v1.29.4'];

export interface Finding {
  readonly title: string;
  readonly lines: readonly string[];
  readonly input?: Input;
}

/** The keys of a version that fill a prop. */
export function keysFilling(component: string, version: string | undefined, rows?: Rows): string[] {
  const { keys, props } = readerOf(component).mapping;
  return Object.entries(rows ?? keys)
    .filter(
      ([, row]) => settingsOf(row).length > 0 && (!version || (versionsWith(row, props)?.includes(version) ?? true)),
    )
    .map(([key]) => key);
}

/** One version of one chart, held against its component. */
export class Trial {
  /** The inputs that both sides rendered, and those that we refused. */
  readonly counts = { rendered: 0, refused: 0 };
  private readonly defaults: JsonMap;
  private readonly compared = new Set<string>();
  private readonly confirmedRefusals = new Set<string>();

  constructor(
    private readonly subject: Subject,
    private readonly chart: string,
    private readonly version: string | undefined,
    private readonly report: (finding: Finding) => void,
  ) {
    this.defaults = defaultsOf(chart);
  }

  /** The chart's own values.yaml restates every default. We must know each key, and then render the same. */
  checkKeys(): void {
    const title = "the chart's values.yaml";
    const input = this.inputOf(
      mergeValues(this.defaults, nested(new Map(Object.entries(this.subject.required ?? {})))),
    );
    const result = ours(this.subject, input, false);
    const unknown =
      'refusal' in result
        ? result.refusal.filter(({ message }) => /is not a value of|is known to the chart/.test(message))
        : [];
    if (unknown.length > 0) this.report({ title, lines: unknown.map(formatProblem) });
    else if (this.version) this.attempt(title, input);
  }

  tryFile(file: string): void {
    const { mapping } = readerOf(this.subject.component);
    const { documents } = helmInput([file], { chartVersion: this.version }, mapping);
    this.attempt(file, this.inputOf(new Layers(documents).merged));
  }

  /** Random keys often contradict each other. Each refusal is checked, and then its key is dropped. */
  tryRandom(count: number, seed: number): void {
    const { subject, version } = this;
    const keys = subject.keys?.(version) ?? keysFilling(subject.component, version);
    const choices = keys.map((key) => [key, choicesFor(key, subject.choices, this.defaults)] as const);
    const undrawn = choices.filter(([, list]) => list.length === 0).map(([key]) => key);
    if (undrawn.length > 0) this.report({ title: 'keys that need choices', lines: undrawn });

    const inputs = fc.record({
      flat: valuesFrom(new Map(choices.filter(([, list]) => list.length > 0))),
      namespace: fc.constantFrom(...subject.namespaces),
      kubeVersion: fc.constantFrom(...KUBE_VERSIONS),
      release: fc.constantFrom(...(subject.releases ?? [subject.component])),
      distribution: fc.constantFrom(...(subject.distributions ?? [undefined])),
    });
    for (const [index, { flat, ...place }] of fc.sample(inputs, { seed, numRuns: count, unbiased: true }).entries()) {
      for (let left: Flat = flat; ;) {
        const values = nested(new Map([...Object.entries(subject.required ?? {}), ...left]));
        const problems = this.attempt(`input ${index + 1} of seed ${seed}`, { ...this.inputOf(values), ...place });
        if (problems.length === 0 || left.size === 0) break;
        left = problems.reduce((rest, { setting = '' }) => without(rest, setting), left);
      }
    }
  }

  private inputOf(values: JsonMap): Input {
    const [namespace = 'default'] = this.subject.namespaces;
    const [release = this.subject.component] = this.subject.releases ?? [];
    return { values, version: this.version, namespace, kubeVersion: 'v1.34.1', release, defaults: this.defaults };
  }

  /** Reports what differs, and returns the problems for which we refused. */
  private attempt(title: string, input: Input): readonly Problem[] {
    const key = JSON.stringify({ ...input, defaults: undefined });
    if (this.compared.has(key)) return [];
    const own = ours(this.subject, input);
    if ('refusal' in own) {
      this.counts.refused++;
      return this.confirm(title, input, own.refusal);
    }
    this.compared.add(key);
    this.counts.rendered++;
    const helm = theirs(this.subject, this.chart, input);
    const lines = 'refusal' in helm ? [`Helm alone refuses: ${helm.refusal}`] : differences(helm.objects, own.objects);
    if (lines.length > 0) this.report({ title, lines, input });
    return [];
  }

  /**
   * Helm must refuse too, unless the manual lists the refusal as ours. Its failure speaks for a problem only when that
   * is the last one left, so one of those is held back.
   */
  private confirm(title: string, input: Input, problems: readonly Problem[]): readonly Problem[] {
    const keyOf = ({ setting, message }: Problem): string => `${setting} ${message}`;
    const open = problems.find(
      (problem) =>
        !this.confirmedRefusals.has(keyOf(problem)) &&
        !this.subject.refusals.some((listed) => listed.test(formatProblem(problem))),
    );
    if (!open) return problems;
    if (problems.length > 1) return problems.filter((problem) => problem !== open);
    this.confirmedRefusals.add(keyOf(open));
    if ('objects' in theirs(this.subject, this.chart, input)) {
      this.report({ title, lines: [`we alone refuse: ${formatProblem(open)}`], input });
    }
    return problems;
  }
}
