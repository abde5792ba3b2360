/** The one reader of what the commands are given: a file, a folder, a kustomization, a Git revision or a repository. */
export { byCluster, isAtTop, OUTSIDE, synthesizedIn } from './clusters';
export { readEntries, type FileOptions } from './files';
export { followTree, type FollowChoices } from './followed';
export type { InputCluster, InputObject } from './model';
export { readInput, type InputOptions } from './read';
export { entriesOf, isFolder, isRevision, openTree, pathFrom, type Tree } from './tree';
