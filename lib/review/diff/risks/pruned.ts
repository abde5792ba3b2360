import { dataHeldBy } from '../../../kube/data-kinds';
import type { KubeObject } from '../../../kube/object';
import type { Comparison } from '../comparison';
import { cascades } from '../deliveries';
import { isHelmRelease, uninstallerOf } from '../../../kube/helm-release';
import { doomedNamespaces, protectionIn } from '../protection';
import type { Finding, Risk } from './risk';

export const pruned: Risk = {
  id: 'pruned',
  needsPruning: true,
  title: 'Objects that would be pruned',
  find: (comparison) =>
    fates(comparison)
      .filter(({ stays }) => !stays)
      .map(({ object, message }): Finding => [object, message])
      // What takes more than itself along comes first.
      .sort(([, a], [, b]) => Number(a === 'deleted') - Number(b === 'deleted')),
};

/** The objects that leave the manifests but not the cluster. */
export function kept(comparison: Comparison): Finding[] {
  return fates(comparison)
    .filter(({ stays }) => stays)
    .map(({ object, message }) => [object, message]);
}

function fates(comparison: Comparison): { object: KubeObject; stays: boolean; message: string }[] {
  const protection = protectionIn(comparison);
  const doomed = doomedNamespaces(comparison);
  return comparison.removed.flatMap((object) => {
    const reason = protection(object);
    const active = uninstallerOf(object) !== undefined;
    if (reason && doomed.has(object.metadata.namespace)) {
      return { object, stays: false, message: 'protected, but deleted with its Namespace' };
    }
    if (reason) {
      const caveat = active ? '; not suspended, so it goes on managing its release' : '';
      return { object, stays: true, message: reason + caveat };
    }
    // An uninstall is a risk of its own.
    return active ? [] : { object, stays: false, message: consequence(object) };
  });
}

function consequence(object: KubeObject): string {
  if (isHelmRelease(object)) return 'deleted; its release stays installed, provided that it is still suspended by then';
  const casualty = casualtyOf(object);
  return casualty ? `deleted, and with it ${casualty}` : 'deleted';
}

export function casualtyOf(object: KubeObject): string | undefined {
  return cascades(object) ? 'everything that it applied' : dataHeldBy(object);
}
