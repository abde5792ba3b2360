import { APPLICATION } from '../../../kube/well-known';
import { textAt } from '../../../kube/fields';
import { typeOf, type KubeObject } from '../../../kube/object';
import { isHelmRelease, targetOf } from '../../../kube/helm-release';
import type { Finding, Risk } from './risk';

const PARTS = [
  ['name', 'release name'],
  ['namespace', 'target namespace'],
  ['storageNamespace', 'storage namespace'],
  ['chart', 'chart'],
] as const;

export const renamedReleases: Risk = {
  id: 'renamed-release',
  title: 'Renamed Helm releases',
  find: ({ changed }) =>
    changed.flatMap(({ before, after }): Finding[] => {
      const message = isHelmRelease(after) ? underFlux(before, after) : underArgoCd(before, after);
      return message === undefined ? [] : [[after, message]];
    }),
};

function underFlux(before: KubeObject, after: KubeObject): string | undefined {
  const [old, current] = [targetOf(before), targetOf(after)];
  const isInPlace = textAt(after.spec, 'upgrade', 'chartNameChangeStrategy') === 'InPlaceUpdate';
  const changes = PARTS.filter(([key]) => key !== 'chart' || !isInPlace).flatMap(([key, label]) => {
    const [from, to] = [old[key], current[key]];
    return from && to && from !== to ? `${label} ${from} -> ${to}` : [];
  });
  if (changes.length === 0) return undefined;
  return `${changes.join(', ')}; Flux uninstalls the release ${old.name} first`;
}

function underArgoCd(before: KubeObject, after: KubeObject): string | undefined {
  if (typeOf(after) !== APPLICATION) return undefined;
  const nameOf = ({ spec, metadata }: KubeObject): string =>
    textAt(spec, 'source', 'helm', 'releaseName') || metadata.name;
  const [from, to] = [nameOf(before), nameOf(after)];
  return from === to ? undefined : `release name ${from} -> ${to}; objects that are named after it get replaced`;
}
