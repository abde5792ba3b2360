/** What a chart finds in `.Capabilities.APIVersions`: `apps/v1`, and `apps/v1/Deployment`. */
import { ApiObject } from 'cdk8s';
import type { IConstruct } from 'constructs';
import { catalogueFor, type Catalogue } from '../../review/checks/schema/catalogue';
import { readSchemas } from '../../review/checks/schemas';
import { shared } from '../../review/checks/shared';
import { Release } from '../../core/release';
import { isAmongGroups, productOf } from '../../kube/ecosystem/products';
import { SERVED_KINDS } from '../../kube/ecosystem/served-apis';
import { listAt, textAt } from '../../kube/fields';
import { valueAt } from '../../kube/json';
import { Manifest } from '../../kube/manifest';
import { groupOf, typeOf, type KubeObject } from '../../kube/object';
import { API_SERVICE, CRD, definedBy } from '../../kube/well-known';
import { givenTo } from '../../synth/order/declared';

/** The APIs that a release's cluster is known to serve so far, apart from the release's own. */
export function servedApis(release: Release): string[] {
  const { cluster } = release;
  const provided = [...givenTo(cluster.facts).keys()];
  const defined = readSchemas(cluster.facts.schemas, `${cluster.node.path}: schemas`).flatMap(apisDefinedBy);
  const visit = (construct: IConstruct): void => {
    if (construct === release) return;
    if (Release.isRelease(construct)) provided.push(...construct._declared.provides, ...construct._declared.serves);
    if (ApiObject.isApiObject(construct) && [CRD, API_SERVICE].includes(typeOf(construct))) {
      const json: unknown = Manifest.isManifest(construct) ? construct._borrowJson() : construct.toJson();
      defined.push(...apisDefinedBy(json as KubeObject));
    }
    construct.node.children.forEach(visit);
  };
  visit(cluster);

  const groups = provided.flatMap((name) => [name, ...(productOf(name).groups ?? [])]);
  const assumed = [...SERVED_KINDS].flatMap(([apiVersion, kinds]) => {
    const group = groupOf({ apiVersion });
    const isSeen = defined.some((api) => api.startsWith(`${group}/`));
    return isAmongGroups(group, groups) && !isSeen
      ? kinds.flatMap((kind) => [apiVersion, `${apiVersion}/${kind}`])
      : [];
  });
  return [...new Set([...stableApis(catalogueFor(cluster.version)), ...defined, ...assumed])].sort();
}

/** An alpha or beta API of Kubernetes' own is off unless it was turned on. */
export const stableApis = shared((catalogue: Catalogue): readonly string[] => {
  const kinds = [...catalogue.kinds.keys()].filter((api) => /(?:^|\/)v\d+\/\w+$/.test(api));
  return [...new Set([...kinds, ...kinds.map((kind) => kind.slice(0, kind.lastIndexOf('/')))])];
});

export function apisDefinedBy(object: KubeObject): string[] {
  const defined = definedBy(object);
  if (defined === undefined) return [];
  if (typeOf(object) === API_SERVICE) return [defined];
  const [group, kind] = defined.split('/');
  return listAt(object, 'spec', 'versions')
    .filter((version) => valueAt(version, ['served']) === true)
    .map((version) => `${group}/${textAt(version, 'name')}`)
    .flatMap((apiVersion) => [apiVersion, `${apiVersion}/${kind}`]);
}
