import { GroundworkError, show } from '../kube/errors';

/** A construct's id as a folder and as the name of a Kubernetes object: lower case, with dashes for all else. */
export function folderName(id: string, where: string): string {
  const name = id
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '');
  if (name.length > 0 && name.length <= 63) return name;
  throw new GroundworkError({ where, message: `${show(id)} cannot name a folder. Use 1 to 63 letters and digits.` });
}
