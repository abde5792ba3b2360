/** The Flux operator's FluxInstance, which makes the source and the Kustomization that `flux bootstrap` would. */
import { textAt } from '../../../kube/fields';
import { deepCopy, valueAt } from '../../../kube/json';
import type { KubeObject } from '../../../kube/object';
import { SourceDocument } from '../../../yaml/documents';
import { items } from '../../values/installations/installation';
import type { OwnerKind } from '../expansion';
import { patched } from '../kustomize/patch';

export const FLUX_INSTANCE = 'fluxcd.controlplane.io/FluxInstance';

export const fluxInstance: OwnerKind = {
  prunes: () => true,

  async expand({ json, locate }, { workshop }) {
    const sync = (key: string): string | undefined => textAt(json, 'spec', 'sync', key);
    const [kind, url, ref] = ['kind', 'url', 'ref'].map(sync);
    if (!kind) return { objects: [] };
    const { namespace = 'flux-system' } = json.metadata;
    const metadata = { name: sync('name') ?? namespace, namespace };
    const address =
      kind === 'Bucket'
        ? { endpoint: url, bucketName: ref }
        : { url, ref: kind === 'GitRepository' ? { name: ref } : { tag: ref } };
    const made: KubeObject[] = [
      {
        apiVersion: 'source.toolkit.fluxcd.io/v1',
        kind,
        metadata,
        spec: { interval: sync('interval') ?? '1m', ...address },
      },
      {
        apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
        kind: 'Kustomization',
        metadata,
        spec: { interval: '10m', path: sync('path'), prune: true, sourceRef: { kind, name: metadata.name } },
      },
    ];
    const objects = deepCopy(made).map((one) => ({ json: one, locate: () => locate(['spec', 'sync']) }));
    const patches = items(new SourceDocument(json, locate), 'spec', 'kustomize', 'patches').filter(({ value }) =>
      [kind, 'Kustomization'].some((own) => valueAt(value, ['target', 'kind']) === own),
    );
    return {
      objects: patches.length > 0 ? await patched(workshop, objects, { add: { patches } }, locate([])) : objects,
    };
  },
};
