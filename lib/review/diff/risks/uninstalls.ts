import { describeObject, type KubeObject } from '../../../kube/object';
import { isHelmRelease, targetOf, uninstallerOf } from '../../../kube/helm-release';
import { groupBy } from '../../../kube/multimap';
import { protectionIn } from '../protection';
import type { Finding, Risk } from './risk';

/** Deleting a Flux HelmRelease uninstalls its release, even if something else applies the same objects by then. */
export const uninstalls: Risk = {
  id: 'uninstall',
  title: 'Helm releases that would be uninstalled',
  advice: [
    "To keep a release's objects running:",
    '1. Stop any installer that re-applies and resumes HelmReleases.',
    '2. Set spec.suspend: true on the HelmRelease, in a commit of its own, and see it applied.',
    '3. Run the commands that groundwork handover prints, and only then remove the HelmRelease.',
  ],
  find(comparison) {
    const protection = protectionIn(comparison);
    const gone = comparison.removed.filter((one) => uninstallerOf(one) !== undefined);
    const plain = groupBy(
      comparison.added.filter((object) => !isHelmRelease(object)),
      ({ metadata }) => metadata.namespace ?? '',
    );
    const heirs = groupBy([...comparison.after.values()].filter(isHelmRelease), storageKey);

    return gone.flatMap((object): Finding[] => {
      if (uninstallerOf(object) === 'k3s') {
        const message = `deleting it makes k3s uninstall the release ${object.metadata.name}; give groundwork handover --helm-chart`;
        return protection(object) ? [] : [[object, message]];
      }
      const { name, namespace, remote } = targetOf(object);
      const hasPlainSuccessor = !remote && plain.has(namespace);
      const uninstall = `deleting it makes Flux uninstall the release ${name}${remote && ' in another cluster'}`;
      if (protection(object)) {
        const rival = 'is not pruned, so it goes on managing objects that now appear as plain manifests';
        return hasPlainSuccessor ? [[object, `${rival}; ${uninstall}`]] : [];
      }
      const [heir] = heirs.get(storageKey(object)) ?? [];
      if (heir) return [[object, `${uninstall}, which ${describeObject(heir)} is to take over`]];
      if (!hasPlainSuccessor) return [[object, uninstall]];
      return [[object, `${uninstall} and delete its objects, even those that now appear as plain manifests`]];
    });
  },
};

function storageKey(helmRelease: KubeObject): string {
  const { remote, storageNamespace, name } = targetOf(helmRelease);
  return `${remote}/${storageNamespace}/${name}`;
}
