export * from './core';
export * from './sources/values';
export * from './review/checks';
export * from './sources/files';
export * from './sources/helm';
export * from './catalogue';
export * from './output';
