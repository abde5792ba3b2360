export { App, type AppProps } from './app';
export { HelmChart, type HelmChartProps } from './delivery/helm-chart';
