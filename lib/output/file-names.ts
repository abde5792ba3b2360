import { createHash } from 'node:crypto';
import { groupOf, identityOf, type KubeObject } from '../kube/object';
import { isBuiltInGroup } from '../kube/scope';

/** Leaves room for the hash within the 255 bytes that file systems allow. */
const MAX_STEM = 200;

/**
 * `<kind>[.<group>]_[<namespace>_]<name>.yaml`. It depends on the object alone, so adding one never renames another.
 * Where that would lose a character or its case, a hash of the true identity keeps the name unique.
 */
export function fileNameOf(object: KubeObject): string {
  const group = groupOf(object);
  const kind = object.kind.toLowerCase() + (isBuiltInGroup(group) ? '' : `.${group}`);
  const parts = [kind, object.metadata.namespace, object.metadata.name].filter((part) => part !== undefined);
  const stem = parts.map((part) => part.toLowerCase().replace(/[^a-z0-9.-]/g, '-')).join('_');
  const faithful = stem === parts.join('_') && stem.length <= MAX_STEM;
  if (faithful) return `${stem}.yaml`;
  return `${stem.slice(0, MAX_STEM)}~${createHash('sha256').update(identityOf(object)).digest('hex').slice(0, 10)}.yaml`;
}
