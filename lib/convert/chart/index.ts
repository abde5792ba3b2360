export { chartsIn, type ChartTemplate, type LoadedChart } from './chart';
export { chartOf, loadChart } from './load';
