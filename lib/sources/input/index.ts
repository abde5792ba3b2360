/** The one reader of what the commands are given: a file, a folder, a kustomization, a Git revision or a repository. */
export { byCluster, isAtTop, OUTSIDE, synthesizedIn } from './clusters';
export { readEntries, type FileOptions } from './files';
export type { InputCluster, InputObject } from './model';
export { readInput, type InputOptions } from './read';
export { entriesOf, isRevision, openTree, pathFrom, type Tree } from './tree';
