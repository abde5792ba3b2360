import { listAt, textAt } from '../../../../kube/fields';
import { valueAt } from '../../../../kube/json';
import type { BuiltInRule } from '../../inventory';
import { dangling, HELM_RELEASE, KUSTOMIZATION, referenceAt } from './references';

const GROUP = 'source.toolkit.fluxcd.io';
const FIELDS = [
  [KUSTOMIZATION, ['spec', 'sourceRef']],
  [HELM_RELEASE, ['spec', 'chartRef']],
  [HELM_RELEASE, ['spec', 'chart', 'spec', 'sourceRef']],
  [`HelmChart.${GROUP}`, ['spec', 'sourceRef']],
] as const;

export const missingSource: BuiltInRule = {
  id: 'missing-source',
  severity: 'error',
  reason: 'Without its source, Flux has nothing to apply.',
  mend: 'Correct its kind, name or namespace, or add it.',
  check(inventory) {
    const own = inventory.surroundings.repository?.ownSource;
    const generated = inventory
      .ofKind('ArtifactGenerator.source.extensions.fluxcd.io')
      .flatMap(({ metadata, spec }) =>
        listAt(spec, 'artifacts').map(
          (artifact) => `ExternalArtifact.${GROUP}/${metadata.namespace}/${textAt(artifact, 'name')}`,
        ),
      );
    const made = new Set([...generated, `${own?.kind}.${GROUP}/${own?.namespace}/${own?.name}`]);
    const references = FIELDS.flatMap(([kind, path]) =>
      inventory
        .ofKind(kind)
        .flatMap((from) => referenceAt(from, path, `${textAt(valueAt(from, path), 'kind')}.${GROUP}`)),
    );
    return dangling(
      inventory,
      references.filter(({ kind, namespace, name }) => !made.has(`${kind}/${namespace}/${name}`)),
    );
  },
};
