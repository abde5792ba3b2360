import type { KubeObject } from '../kube/object';
import { toYaml, toYamlStream } from '../kube/yaml';
import { fileNameOf } from './file-names';
import type { ClusterPlan } from './plan';

/** Whether a release's folder holds a file for each object, or one for all. */
export type FilePer = 'object' | 'release';

/** The text of each file of a cluster's folder, by its path there. Paths use `/` on every platform. */
export type Files = Map<string, string>;

export function layOut({ releases }: ClusterPlan, filePer: FilePer): Files {
  const files: Files = new Map();
  for (const { name, objects } of releases) {
    const jsons = objects.map(({ json }) => json);
    if (filePer === 'release') files.set(`${name}/${name}.yaml`, toYamlStream(jsons));
    else for (const json of jsons) files.set(`${name}/${fileNameOf(json)}`, toYaml(json));
  }
  return files;
}

/** A cluster's objects in the order in which they are to be applied. */
export function objectsInOrder({ releases }: ClusterPlan): KubeObject[] {
  return releases.flatMap(({ objects }) => objects.map(({ json }) => json));
}
