/** The rules that reach every object: the cluster's labels and annotations, and then its transforms. */
import type { ClusterFacts } from '../../core/cluster-props';
import type { Transform } from '../../core/company-rules';
import { GroundworkError, messageOf } from '../../kube/errors';
import { deepCopy, isMap, unlessEmpty } from '../../kube/json';
import { describeObject, isKubeObject, type KubeObject } from '../../kube/object';

/** Gives an object as it is to be written, and may change the one that it is given. `place` is for an error. */
export type Finish = (object: KubeObject, release: string, place: string) => KubeObject;

export function finisher(facts: ClusterFacts, transforms: readonly Transform[]): Finish {
  const fields = (['labels', 'annotations'] as const).filter((field) => unlessEmpty(facts[field]));
  return (object, release, place) => {
    for (const field of fields) {
      const own = object.metadata[field] ?? {};
      // Anything but a map is left for the checks to report.
      if (isMap(own)) object.metadata = { ...object.metadata, [field]: { ...facts[field], ...deepCopy(own) } };
    }
    return transforms.reduce((current, transform) => transformed(current, transform, release, place), object);
  };
}

function transformed(given: KubeObject, transform: Transform, name: string, where: string): KubeObject {
  const described = describeObject(given);
  const fail = (what: string): never => {
    throw new GroundworkError({ where, message: `${described}: a transform ${what}` });
  };
  // A copy, since a transform may put one value of its own into many objects, and a later one then edit it.
  const object = deepCopy(given);
  const run: (...args: Parameters<Transform>) => unknown = transform;
  let result: unknown;
  try {
    result = run(object, { name });
  } catch (error) {
    fail(`failed: ${messageOf(error)}`);
  }
  if (Object.prototype.toString.call(result) === '[object Promise]')
    fail('is async, and synthesis does not wait. Remove the async.');
  if (result !== object && isKubeObject(result)) fail('returned another object. Edit the one that it is given.');
  if (!isKubeObject(object)) fail('left it without apiVersion, kind or metadata.name. Keep all three.');
  return deepCopy(object);
}
