/** `cdk8s-groundwork/runtime`: all that the code of a converted chart loads. */
export { ConvertedChart, renderChart, type ConvertedChartProps } from './converted-chart';
export * from './functions';
export { field, method } from './go/fields';
export { show } from './go/format';
export { truthy } from './go/values';
export { asContext, type ChartFacts, type Context, type ReleaseFacts } from './helm/context';
export type { ChartDefinition } from './helm/definition';
export type { RenderOptions } from './options';
export type { Overrides } from './overrides';
export * from './lifted';
