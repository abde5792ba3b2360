import type * as z from 'zod';
import { group, text } from '../../core/props';
import { chartFields } from './chart-props';

export const renderedChartProps = group({
  /** The chart's folder or `.tgz`, from where the program runs. `groundwork vendor` fetches one. */
  path: text('the path of a folder or a .tgz in the project (groundwork vendor fetches a chart)', /^(?![a-z]+:\/\/)./i),
  ...chartFields,
});

export interface RenderedChartProps extends z.input<typeof renderedChartProps> {}
export type RenderedChartConfig = z.output<typeof renderedChartProps>;
