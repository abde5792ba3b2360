import { listAt, textAt } from '../../../kube/fields';
import { valueAt } from '../../../kube/json';
import { typeOf, type KubeObject } from '../../../kube/object';
import type { Schema } from '../../../kube/schema';
import { CRD } from '../../../kube/well-known';
import { isSchema } from './well-formed';

/** What a CRD says of its kind. */
export interface Definition {
  /** The CRD is among the objects, and was not only given to check against. */
  readonly delivered: boolean;
  readonly clusterScoped: boolean;
  /** The served versions. A schema that is itself malformed is left out. */
  readonly versions: ReadonlyMap<string, Schema | undefined>;
}

export function isCrd(object: KubeObject): boolean {
  return typeOf(object) === CRD;
}

export function definitionIn(crd: KubeObject, delivered: boolean): Definition {
  let versions: Definition['versions'] | undefined;
  return {
    delivered,
    clusterScoped: textAt(crd, 'spec', 'scope') === 'Cluster',
    // Most CRDs have no object, and their schemas are large.
    get versions() {
      return (versions ??= servedVersions(crd));
    },
  };
}

function servedVersions(crd: KubeObject): Definition['versions'] {
  const served = listAt(crd, 'spec', 'versions').filter((version) => valueAt(version, ['served']) === true);
  const versions = served.map((version) => {
    const schema = valueAt(version, ['schema', 'openAPIV3Schema']);
    return [textAt(version, 'name') ?? '', isSchema(schema) ? schema : undefined] as const;
  });
  return new Map(versions);
}
