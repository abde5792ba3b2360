import type { KubeObject } from '../../kube/object';

/** Whether the API server is left to make up an object's name. */
export function isUnnamed({ metadata: { name, generateName } }: KubeObject): boolean {
  return Boolean(generateName) && !name;
}
