export { CozystackDashboard } from './dashboard';
export type { CozystackDashboardProps } from './props';
export { readCozystackDashboardValues } from './values';
