export { HelmChart, type HelmChartProps } from './helm-chart';
export { RenderedChart } from './rendered-chart';
export type { RenderedChartProps } from './rendered-chart-props';
