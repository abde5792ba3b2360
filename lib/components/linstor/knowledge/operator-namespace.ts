import { textAt } from '../../../kube/fields';
import { parseImage } from '../../../kube/image';
import type { KubeObject } from '../../../kube/object';
import type { BuiltInRule, Inventory } from '../../../review/checks/inventory';
import { workloadsOf } from '../../../review/checks/pods';

const OPERATOR = 'piraeus-operator';

export const operatorNamespace: BuiltInRule = {
  id: 'operator-namespace',
  severity: 'warning',
  reason: 'The Piraeus operator runs LINSTOR in its own namespace, and finds Issuers and ConfigMaps only there.',
  mend: "Put LINSTOR's objects into the operator's namespace.",
  *check(inventory) {
    for (const object of inventory.ofKind('LinstorCluster.piraeus.io')) {
      const homes = namespacesOfOperator(inventory);
      const [stray] = ['apiTLS', 'internalTLS'].flatMap((field) => {
        const path = ['spec', field, 'certManager'];
        const find = (namespace?: string): KubeObject | undefined =>
          inventory.find('Issuer.cert-manager.io', textAt(object, ...path, 'name') ?? '', namespace);
        const isMissed = homes.length > 0 && textAt(object, ...path, 'kind') !== 'ClusterIssuer' && !homes.some(find);
        const issuer = isMissed ? find() : undefined;
        return issuer ? { path, namespace: issuer.metadata.namespace } : [];
      });
      if (!stray) continue;
      const message = `LINSTOR's objects are in ${stray.namespace}, but the Piraeus operator runs it in its own namespace, ${homes.join(' or ')}.`;
      yield { object, path: stray.path, message, mend: `Move them there; Linstor takes namespace: '${homes[0]}'.` };
    }
  },
};

/** Where its pods are; or else where the chart that provides it is installed. */
function namespacesOfOperator(inventory: Inventory): string[] {
  const ofPods = workloadsOf(inventory)
    .filter(({ spec }) =>
      spec.containers.some(({ image }) => parseImage(image ?? '')?.repository.endsWith(`/${OPERATOR}`)),
    )
    .flatMap(({ namespace }) => namespace ?? []);
  const ofCharts = (inventory.surroundings.releases ?? [])
    .filter(({ provides }) => provides.includes(OPERATOR))
    .flatMap(({ objects, namespaces }) => [
      ...namespaces,
      ...objects
        .filter(({ kind }) => kind === 'HelmRelease')
        .flatMap((chart) => textAt(chart, 'spec', 'targetNamespace') ?? chart.metadata.namespace ?? []),
    ]);
  return [...new Set(ofPods.length > 0 ? ofPods : ofCharts)];
}
