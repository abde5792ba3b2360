import { listAt, textAt } from '../../../kube/fields';
import { valueAt } from '../../../kube/json';
import { describeObject, type KubeObject } from '../../../kube/object';
import type { Comparison } from '../comparison';
import { doomedNamespaces, protectionIn } from '../protection';
import type { Finding, Risk } from './risk';

/** A StatefulSet's claims are in no manifest, and are named after it. */
export const statefulVolumes: Risk = {
  id: 'stateful-volumes',
  needsPruning: true,
  title: 'Volumes of StatefulSets that go, shrink or are renamed',
  find: (comparison) => [
    ...ofRemoved(comparison),
    ...comparison.changed.flatMap(({ before, after }) => [...ofShrunk(before, after), ...ofRenamed(before, after)]),
  ],
};

function ofRemoved(comparison: Comparison): Finding[] {
  const protection = protectionIn(comparison);
  const doomed = doomedNamespaces(comparison);
  const newcomers = comparison.added.filter((object) => templatesOf(object).length > 0);
  return comparison.removed.flatMap((object): Finding[] => {
    const templates = templatesOf(object);
    const isDoomed = doomed.has(object.metadata.namespace);
    if (templates.length === 0 || (!isDoomed && protection(object))) return [];
    const fate = fateOf(isDoomed || policyOf(object, 'whenDeleted') === 'Delete');
    const alike = newcomers.filter((other) => templatesOf(other).some((name) => templates.includes(name)));
    const isNeighbour = ({ metadata }: KubeObject): boolean => metadata.namespace === object.metadata.namespace;
    const heir = alike.find(isNeighbour) ?? alike[0] ?? newcomers.find(isNeighbour);
    const warning = heir
      ? `. If ${describeObject(heir)} replaces it, that starts with empty volumes; keep the old name`
      : '';
    return [[object, `${claimsOf(object)} ${fate}${warning}`]];
  });
}

function ofShrunk(before: KubeObject, after: KubeObject): Finding[] {
  if (templatesOf(before).length === 0 || policyOf(after, 'whenScaled') !== 'Delete') return [];
  const [old, current] = [replicasOf(before), replicasOf(after)];
  return current < old ? [[after, `going from ${old} to ${current} pods deletes the last of ${claimsOf(before)}`]] : [];
}

/** A claim's name is made of its template's name and its pod's number. */
function ofRenamed(before: KubeObject, after: KubeObject): Finding[] {
  const lost = templatesOf(before).filter((name) => !templatesOf(after).includes(name));
  if (lost.length > 0) {
    const fate = `${claimsOf(before, lost)} ${fateOf(policyOf(before, 'whenDeleted') === 'Delete')}`;
    return [[after, `once it is recreated, ${fate}. A template with a new name starts with empty volumes`]];
  }
  const [old, current] = [before, after].map(({ spec }) => Number(valueAt(spec, ['ordinals', 'start']) ?? 0));
  if (old === current || templatesOf(before).length === 0) return [];
  const fate = fateOf(policyOf(after, 'whenScaled') === 'Delete');
  return [[after, `its pods are numbered from ${current}, not ${old}, so some of ${claimsOf(before)} ${fate}`]];
}

function fateOf(areDeleted: boolean): string {
  return areDeleted
    ? 'are deleted too, with their data unless the volumes are retained'
    : 'stay with their data, and nothing uses them';
}

function templatesOf({ kind, spec }: KubeObject): string[] {
  if (kind !== 'StatefulSet') return [];
  return listAt(spec, 'volumeClaimTemplates').flatMap((template) => textAt(template, 'metadata', 'name') ?? []);
}

function claimsOf(object: KubeObject, templates: readonly string[] = templatesOf(object)): string {
  return `its claims ${templates.map((name) => `${name}-${object.metadata.name}-*`).join(', ')}`;
}

function policyOf({ spec }: KubeObject, event: string): string | undefined {
  return textAt(spec, 'persistentVolumeClaimRetentionPolicy', event);
}

function replicasOf({ spec }: KubeObject): number {
  return Number(valueAt(spec, ['replicas']) ?? 1);
}
