/** What the reader, and its messages, call the parts of a running platform's settings. */
export const SETTINGS = 'cozystack';
export const NODES = 'Nodes';
/** Starts the key that holds one release's values. */
export const VALUES_PREFIX = 'values-';

export const keyOf = (name: string): string => `${SETTINGS}.${name}`;
