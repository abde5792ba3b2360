/** One run of a chart's templates, as Helm's engine does it. */
import { posix } from 'node:path';
import { GroundworkError, messageOf, throwIfAny } from '../../../kube/errors';
import { textAt } from '../../../kube/fields';
import { compareText, type JsonMap } from '../../../kube/json';
import type { ChartContext } from '../../../sources/helm/coded-chart';
import type { TemplateObject } from '../../../sources/helm/rendering';
import { isBlank, parseTemplate, type Template } from '../../template';
import { semverCompare } from '../functions/versions';
import { asMap, refuse } from '../go/values';
import { Interpreter } from '../interpreter';
import { during, ENDLESS, type Rendering, type TemplateFunction } from '../rendering';
import { capabilitiesObject, chartObject, filesObject, releaseObject } from './built-ins';
import { asContext } from './context';
import { definitionsIn, type ChartDefinition } from './definition';
import { inHelmOrder, objectsOfResult } from './objects';
import { schemaProblems, type SchemaJudge } from './schema';
import { resolveValues, type ActiveChart } from './values';

/** A template with its chart's root. */
export interface BoundTemplate {
  /** Such as `shop/charts/db/templates/service.yaml`. */
  readonly name: string;
  readonly run: TemplateFunction;
  readonly root: JsonMap;
  readonly folder: string;
}

export class ChartRun {
  /** The one copy that all templates share, and may change. */
  readonly values: JsonMap;
  /** In the order in which Helm runs them. */
  readonly templates: BoundTemplate[] = [];
  private readonly crds: (() => TemplateObject[])[] = [];
  private readonly chart: ActiveChart;
  private readonly rendering: Rendering;
  private readonly parsed = new Map<string, Template>();

  constructor(
    definition: ChartDefinition,
    private readonly context: ChartContext,
    private readonly interpreter: Interpreter = new Interpreter(),
  ) {
    ({ chart: this.chart, values: this.values } = resolveValues(definition, context.values));
    const { kubeVersion, hasApi, lookup } = context;
    const Release = releaseObject(context);
    const Capabilities = capabilitiesObject(kubeVersion.replace(/^v?/, 'v'), hasApi);
    this.bind(this.chart, this.chart.name, this.values, { Release, Capabilities });
    this.templates.sort((a, b) => compareRunOrder(a.name, b.name));
    const named = new Map([
      ...this.templates.map(({ name, run }) => [name, run] as const),
      ...definitionsIn(definition).flatMap(({ helpers = {} }) => Object.entries(helpers)),
    ]);
    const interpret = (text: string, dot: unknown): string => this.interpret(text, dot);
    this.rendering = { named, interpret, lookup, round: () => context.round, patterns: new Map(), draws: 0, steps: 0 };
  }

  /** Refuses a cluster that Chart.yaml rules out, and values that a schema does. */
  validate(judge: SchemaJudge = schemaProblems): void {
    const { name, definition } = this.chart;
    const range = textAt(definition.metadata, 'kubeVersion');
    if (range && !semverCompare(range, this.context.kubeVersion)) {
      refuse(`the chart ${name} needs Kubernetes ${range}, and the cluster has ${this.context.kubeVersion}.`);
    }
    throwIfAny(judge(this.chart, this.values));
  }

  /** All that the chart gives, as `helm template --include-crds` would. */
  objects(judge?: SchemaJudge): TemplateObject[] {
    this.validate(judge);
    const objects = this.templates.flatMap((template) => this.objectsOf(template));
    return [...this.crds.flatMap((read) => read()), ...inHelmOrder(objects)];
  }

  objectsOf(template: BoundTemplate): TemplateObject[] {
    return objectsOfResult(this.resultOf(template), template.name);
  }

  /** Nothing for a file that Helm does not install. */
  resultOf({ name, run, root, folder }: BoundTemplate): unknown {
    if (posix.basename(name).startsWith('_')) return undefined;
    root.Template = { Name: name, BasePath: `${folder}/templates` };
    try {
      const result = during(this.rendering, () => run(root as never));
      return name.endsWith('NOTES.txt') ? undefined : result;
    } catch (error) {
      if (GroundworkError.is(error)) throw error;
      throw new GroundworkError({ where: textAt(error, 'where') ?? name, message: reasonOf(error) });
    }
  }

  private bind(chart: ActiveChart, folder: string, Values: JsonMap, shared: JsonMap): JsonMap {
    const { metadata, files = {}, crds = {}, templates } = chart.definition;
    for (const [path, objects] of Object.entries(crds))
      this.crds.push(() => objectsOfResult(objects, `${folder}/${path}`));
    const inner = chart.subcharts.map((one) => {
      return [one.name, this.bind(one, `${folder}/charts/${one.name}`, asMap(Values[one.name]), shared)] as const;
    });
    const root = {
      ...shared,
      Values,
      Chart: chartObject({ ...metadata, dependencies: chart.dependencies }, chart === this.chart),
      Files: filesObject(Object.entries(files)),
      Subcharts: Object.fromEntries(inner),
    };
    asContext(root);
    for (const [path, run] of Object.entries(templates))
      this.templates.push({ name: `${folder}/${path}`, run, root, folder });
    return root;
  }

  /** What a text defines lasts until it has run. */
  private interpret(text: string, dot: unknown): string {
    const { rendering, interpreter } = this;
    const template = this.parsed.get(text) ?? parseTemplate(text, 'a text that the chart hands to tpl');
    this.parsed.set(text, template);
    const outer = rendering.named;
    const own = template.definitions
      .filter(({ name, body }) => !isBlank(body) || !outer.has(name))
      .map(({ name, body }) => [name, (inner: unknown) => interpreter.run(body, inner)] as const);
    if (own.length > 0) rendering.named = new Map([...outer, ...own]);
    try {
      return interpreter.run(template.body, dot);
    } finally {
      rendering.named = outer;
    }
  }
}

/** Helm starts with the deepest files, and with the last name among those. Of two definitions the later counts. */
export function compareRunOrder(a: string, b: string): number {
  return b.split('/').length - a.split('/').length || compareText(b, a);
}

function reasonOf(error: unknown): string {
  const message = messageOf(error);
  if (message.startsWith('Maximum call stack')) return `it is nested too deeply. ${ENDLESS}`;
  if (message.startsWith('Invalid string length')) return `it makes too long a text. ${ENDLESS}`;
  const [, key] = /^Cannot (?:read|destructure) propert.*?'(.+?)'/.exec(message) ?? [];
  return key ? `cannot read "${key}" of a value that is not set` : message;
}
