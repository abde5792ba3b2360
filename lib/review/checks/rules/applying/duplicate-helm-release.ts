import { textAt } from '../../../../kube/fields';
import { targetOf } from '../../../../kube/helm-release';
import { identityOf, podTemplatePath, type KubeObject } from '../../../../kube/object';
import type { BuiltInRule, NativeRelease } from '../../inventory';

export const duplicateHelmRelease: BuiltInRule = {
  id: 'duplicate-helm-release',
  severity: 'error',
  reason: "Helm takes two releases of one name for one, and each upgrade deletes or takes over the other's objects.",
  mend: 'Give one of them another spec.releaseName, or remove it.',
  *check(inventory) {
    const natives = nativeNames(inventory.surroundings.releases ?? []);
    const owners = new Map<string, KubeObject>();
    for (const object of inventory.ofKind('HelmRelease.helm.toolkit.fluxcd.io')) {
      const { name, namespace: target, storageNamespace: storage, remote } = targetOf(object, '');
      const path = ['spec', 'releaseName'];
      const clash = (namespace: string, other: string): string =>
        `the Helm release "${name}"${namespace && ` in ${namespace}`} is also ${other}.`;
      const claims = Object.entries({ target, storage }).map(([role, namespace]) => {
        const key = [remote, role, namespace, name].join('/');
        const owner = owners.get(key) ?? object;
        owners.set(key, owner);
        return { namespace, owner };
      });
      // Two objects of one name are another rule's finding.
      const taken = claims.find(({ owner }) => identityOf(owner) !== identityOf(object));
      const native = remote ? undefined : natives.get(`${target}/${name}`);
      if (taken) yield { object, path, message: clash(taken.namespace, inventory.describe(taken.owner)) };
      else if (native && !native.objects.has(object)) yield { object, path, message: clash(target, native.where) };
    }
  },
};

/** A release of plain objects stands where its chart would: under its name, in the namespace of its pods. */
function nativeNames(releases: readonly NativeRelease[]): Map<string, { where: string; objects: Set<KubeObject> }> {
  return new Map(
    releases.flatMap(({ where, names, objects }) => {
      const workloads = objects.filter((object) => podTemplatePath(object));
      const native = { where, objects: new Set(workloads.length > 0 ? objects : []) };
      return workloads.flatMap(({ metadata }) =>
        [...names, textAt(metadata, 'labels', 'app.kubernetes.io/instance')]
          .filter(Boolean)
          .map((name) => [`${metadata.namespace}/${name}`, native] as const),
      );
    }),
  );
}
