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
  title: 'Volumes of StatefulSets that go or shrink',
  find: (comparison) => [
    ...ofRemoved(comparison),
    ...comparison.changed.flatMap(({ before, after }) => ofShrunk(before, after)),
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
    const fate =
      isDoomed || policyOf(object, 'whenDeleted') === 'Delete'
        ? 'are deleted too, with their data unless the volumes are retained'
        : 'stay with their data, and nothing uses them';
    const heirs = newcomers.filter((other) => templatesOf(other).some((name) => templates.includes(name)));
    const heir = heirs.find(({ metadata }) => metadata.namespace === object.metadata.namespace) ?? heirs[0];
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

function templatesOf({ kind, spec }: KubeObject): string[] {
  if (kind !== 'StatefulSet') return [];
  return listAt(spec, 'volumeClaimTemplates').flatMap((template) => textAt(template, 'metadata', 'name') ?? []);
}

function claimsOf(object: KubeObject): string {
  return `its claims ${templatesOf(object)
    .map((name) => `${name}-${object.metadata.name}-*`)
    .join(', ')}`;
}

function policyOf({ spec }: KubeObject, event: string): string | undefined {
  return textAt(spec, 'persistentVolumeClaimRetentionPolicy', event);
}

function replicasOf({ spec }: KubeObject): number {
  return Number(valueAt(spec, ['replicas']) ?? 1);
}
