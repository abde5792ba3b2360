/** What code needs that builds objects where a template printed YAML. */
export * from './collections';
export * from './reading';
export type * from './types';
export * from './values';
