import { column, injectCaFrom, kindNames, schema as s, type Crd } from '../../../../kit';
import { controlPlaneSpec } from './control-plane-spec';
import { controlPlaneStatus } from './control-plane-status';
import { dataStoreSchema } from './data-store';

export const GROUP = 'kamaji.clastix.io';
export const API_VERSION = 'v1alpha1';
/** The Service that the controller and the CRDs assume. */
export const WEBHOOK_SERVICE = 'kamaji-webhook-service';

/** The chart names this namespace wherever Kamaji runs. That is harmless while each kind has one version. */
const namespace = 'kamaji-system';

export function crds(): Crd[] {
  const metadata = { annotations: injectCaFrom({ name: 'kamaji-serving-cert', namespace }) };
  const age = column('Age', '.metadata.creationTimestamp', 'date');
  const deployment = '.status.kubernetesResources.deployment';
  const scale = {
    labelSelectorPath: `${deployment}.selector`,
    specReplicasPath: '.spec.controlPlane.deployment.replicas',
    statusReplicasPath: `${deployment}.replicas`,
  };
  const clientConfig = { service: { name: WEBHOOK_SERVICE, namespace, path: '/convert' } };
  return [
    {
      group: GROUP,
      names: kindNames('DataStore', 'datastores'),
      scope: 'Cluster',
      description: 'A database that hosted control planes keep their state in.',
      metadata,
      versions: [
        {
          name: API_VERSION,
          schema: dataStoreSchema(),
          subresources: { status: {} },
          additionalPrinterColumns: [column('Driver', '.spec.driver'), age],
        },
      ],
    },
    {
      group: GROUP,
      names: { ...kindNames('TenantControlPlane', 'tenantcontrolplanes', ['tcp']), categories: ['kamaji'] },
      scope: 'Namespaced',
      description: 'The control plane of another cluster, run as pods of this one.',
      metadata,
      conversion: { strategy: 'Webhook', webhook: { clientConfig, conversionReviewVersions: ['v1'] } },
      versions: [
        {
          name: API_VERSION,
          schema: s.resource({ spec: controlPlaneSpec(), status: controlPlaneStatus() }),
          subresources: { scale, status: {} },
          additionalPrinterColumns: [
            column('Version', '.spec.kubernetes.version'),
            column('Status', '.status.kubernetesResources.version.status'),
            column('Control-Plane endpoint', '.status.controlPlaneEndpoint'),
            column('Kubeconfig', '.status.kubeconfig.admin.secretName'),
            column('Datastore', '.status.storage.dataStoreName'),
            age,
          ],
        },
      ],
    },
  ];
}
