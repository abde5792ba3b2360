export { LinstorScheduler } from './linstor-scheduler';
export type { LinstorSchedulerProps } from './props';
export { readLinstorSchedulerValues } from './values';
