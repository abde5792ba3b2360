import type { Problem } from '../kube/errors';
import { displayName } from '../yaml/text';

/** Input without objects mostly means that whatever should have made them failed. */
export function noObjectsIn(path: string): Problem {
  const advice =
    path === '-'
      ? 'See whether the command that feeds it failed.'
      : 'Name a file of manifests, or a folder with .yaml, .yml or .json files.';
  return { where: displayName(path), message: `holds no Kubernetes objects. ${advice}` };
}
