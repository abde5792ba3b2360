/** Carries over how the repository is delivered. */
import type { ClusterProps } from '../../../core/cluster-props';
import type { ReleaseSettings } from '../../../core/release-props';
import { secretMadeBy } from '../../../kube/ecosystem/secret-makers';
import { listAt, textAt } from '../../../kube/fields';
import { unlessEmpty, valueAt } from '../../../kube/json';
import { typeOf } from '../../../kube/object';
import { APPLICATION } from '../../../kube/well-known';
import type { Followed, Owner } from '../../../sources/repository';
import { chainOf, isOwner, type Application } from './applications';

export type Delivery = Exclude<NonNullable<ClusterProps['delivery']>, { tool: 'kubectl' }>;

const FLUX_NAMESPACE = 'flux-system';

/** @param path Where the output folder is in the repository. */
export function deliveryOf({ home, objects }: Followed, cluster: string, path: string): Delivery {
  const owners = objects.filter(isOwner);
  const isTaken = owners.some(({ json }) => `${json.metadata.name}-`.startsWith(`${cluster}-`));
  const shared = { path, prefix: isTaken ? `groundwork-${cluster}` : undefined };
  const first = owners.find(({ json }) => typeOf(json) === APPLICATION)?.json;
  if (home?.url && !home.source) {
    const repository = home.url.replace(/\/\/[^/@]*:[^/@]*@/, '//');
    return {
      tool: 'argo-cd',
      repository,
      revision: home.revision || undefined,
      namespace: first?.metadata.namespace,
      ...shared,
    };
  }
  const { kind, name, namespace = FLUX_NAMESPACE } = home?.source ?? {};
  const decrypting = owners.filter(({ json }) => valueAt(json, ['spec', 'decryption']));
  const secret = decrypting.map(({ json }) => textAt(json, 'spec', 'decryption', 'secretRef', 'name')).find(Boolean);
  return {
    tool: 'flux',
    namespace,
    source: { kind: kind === 'OCIRepository' || kind === 'Bucket' ? kind : undefined, name },
    decryption: decrypting.length > 0 ? { secret } : undefined,
    ...shared,
  };
}

/** The owners that apply an application's objects, and those around them. */
export function ownersOf({ owner, objects }: Application): Owner[] {
  return [...new Set([owner, ...objects.map((object) => object.owner)].flatMap(chainOf))];
}

export function settingsOf(application: Application, followed: Followed): ReleaseSettings {
  const { owner, objects } = application;
  const direct = [...new Set([owner, ...objects.map((object) => object.owner)])].flatMap((one) => one ?? []);
  const isManual = (one: Owner): boolean =>
    typeOf(one.json) === APPLICATION
      ? !valueAt(one.json, ['spec', 'syncPolicy', 'automated'])
      : valueAt(one.json, ['spec', 'suspend']) === true;
  const sources = (kind: string): string[] | undefined =>
    unlessEmpty([
      ...new Set(variableSources(application, followed).flatMap((one) => (one.kind === kind ? one.name : []))),
    ]);
  const variables = [
    ...new Set(unknownsOf(application, followed).flatMap((expression) => /\w+/.exec(expression)?.[0] ?? [])),
  ];
  return {
    prune: direct.every(({ prunes }) => prunes) ? undefined : false,
    suspend: (owner && direct.some(isManual)) || undefined,
    serviceAccount: direct.map(({ json }) => textAt(json, 'spec', 'serviceAccountName')).find(Boolean),
    substitute:
      variables.length > 0
        ? { variables: variables.sort(), secrets: sources('Secret'), configMaps: sources('ConfigMap') }
        : undefined,
  };
}

/** The expressions in an application that only the cluster can fill. */
export function unknownsOf({ owner, objects }: Application, { unknownIn }: Followed): string[] {
  const substituted = objects.filter(({ written }) => written).map(({ json }) => json);
  const { values, releaseName, namespace } = owner?.release ?? {};
  const isSubstituted = chainOf(owner?.owner).some(({ variables }) => variables);
  const chart = owner?.release && (isSubstituted || listAt(owner.json, 'spec', 'valuesFrom').length > 0);
  return unknownIn(
    JSON.stringify([
      substituted,
      chart && [values, releaseName, namespace, valueAt(owner.json, ['spec', 'postRenderers'])],
    ]),
  );
}

export interface VariableSource {
  readonly kind: string;
  readonly name: string;
  readonly namespace?: string;
}

/** Where those may come from, the outermost first. A ConfigMap of the repository has given constants instead. */
export function variableSources(application: Application, { objects }: Followed): VariableSource[] {
  return ownersOf(application)
    .reverse()
    .flatMap(({ json }) =>
      listAt(json, 'spec', 'postBuild', 'substituteFrom').map((reference) => {
        const [kind = '', name = ''] = ['kind', 'name'].map((key) => textAt(reference, key));
        return { kind, name, namespace: json.metadata.namespace };
      }),
    )
    .filter((source) => source.kind === 'Secret' || !isAmong(objects, source));
}

export function isAmong(objects: Followed['objects'], { kind, name, namespace }: VariableSource): boolean {
  return objects.some(({ json }) => {
    const made = secretMadeBy(json) ?? { ...json.metadata, kind: json.kind };
    return made.kind === kind && made.name === name && made.namespace === namespace;
  });
}
