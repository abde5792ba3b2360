import type { RenderedCluster } from '../core/collect';
import { GroundworkError, type Problem } from '../core/errors';
import { describeObject, identityOf } from '../kube/object';

/** The objects were built, and the checks found errors in them. */
export class ChecksFailed extends GroundworkError {
  override readonly name: string = 'ChecksFailed';
}

/** Checks a cluster's final objects. Throws on errors, and returns the warnings. */
export function checkCluster({ releases }: RenderedCluster): Problem[] {
  const owners = new Map<string, string>();
  const errors: Problem[] = [];
  for (const { json, source } of releases.flatMap(({ objects }) => objects)) {
    const owner = owners.get(identityOf(json));
    if (owner) errors.push({ where: source.node.path, message: `${describeObject(json)} is also made by ${owner}.` });
    else owners.set(identityOf(json), source.node.path);
  }
  if (errors.length > 0) throw new ChecksFailed(errors);
  return [];
}
