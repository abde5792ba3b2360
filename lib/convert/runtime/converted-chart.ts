import type { Construct } from 'constructs';
import { GroundworkError, throwIfAny } from '../../kube/errors';
import type { KubeObject } from '../../kube/object';
import type { ChartProps } from '../../sources/helm/chart-props';
import { CodedChart, type ChartContext, type TemplateObject } from '../../sources/helm/coded-chart';
import { asMap } from './go/values';
import { digestOfDefaultSecrets } from './helm/default-secrets';
import type { ChartDefinition } from './helm/definition';
import { knownKeys, unknownKeys } from './helm/keys';
import { ChartRun } from './helm/run';
import { rememberingJudge } from './helm/schema';
import { contextOf, type RenderOptions } from './options';
import type { Overrides } from './overrides';

/** The props of a `RenderedChart`, without `path`. */
export interface ConvertedChartProps<Values> extends Omit<ChartProps, 'values'> {
  /** The chart's values. `null` removes a default, as in Helm. */
  readonly values?: Overrides<Values>;
}

/** A chart that `groundwork convert` has turned into code. It gives what a `RenderedChart` would, without Helm. */
export class ConvertedChart<Values = Record<string, unknown>> extends CodedChart {
  constructor(scope: Construct, id: string, definition: ChartDefinition, props: ConvertedChartProps<Values>) {
    const where = `${scope.node.path}/${id}`;
    const render = (context: ChartContext): TemplateObject[] => {
      if (!props.silence?.includes('values')) refuseUnknownKeys(definition, context.values, where);
      try {
        return new ChartRun(definition, context).objects(rememberingJudge(where));
      } catch (error) {
        if (!GroundworkError.is(error)) throw error;
        throw new GroundworkError(
          error.problems.map((problem) => ({ ...problem, where: `${where}: ${problem.where}` })),
        );
      }
    };
    super(scope, id, props as ChartProps, {
      render,
      valueKeys: () => knownKeys(definition),
      hasPreHooks: definition.hasPreHooks,
      hasPublicDefaults: () =>
        Boolean(definition.defaultSecrets) && definition.defaultSecrets === digestOfDefaultSecrets(definition),
    });
  }
}

/** A chart's objects as `helm template --include-crds` prints them, for tests. What is random is a fixed stand-in. */
export function renderChart(definition: ChartDefinition, options: RenderOptions = {}): KubeObject[] {
  refuseUnknownKeys(definition, asMap(options.values), definition.metadata.name);
  return new ChartRun(definition, contextOf(options)).objects().map(({ json }) => json);
}

function refuseUnknownKeys(definition: ChartDefinition, values: unknown, where: string): void {
  throwIfAny(unknownKeys(definition, values).map((problem) => ({ where, ...problem })));
}
