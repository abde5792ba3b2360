import type { Construct } from 'constructs';
import { cachedRendering } from './cache';
import { ChartRelease } from './chart-release';
import { checkAgainstRecord } from './recorded';
import { renderedChartProps, type RenderedChartConfig, type RenderedChartProps } from './rendered-chart-props';

/** A Helm chart as plain objects. Your own Helm renders it at synthesis, and its hooks become steps of the release. */
export class RenderedChart extends ChartRelease<RenderedChartConfig> {
  constructor(scope: Construct, id: string, props: RenderedChartProps) {
    super(scope, id, renderedChartProps, props, (request, { path }, where, slot) => {
      checkAgainstRecord(path, where);
      return cachedRendering(path, request, where, slot);
    });
  }
}
