import { injectCaFrom, kindNames, schema as s, type Crd } from '../../kit';
import { serviceSpec, volumeClaimSpec, volumeClaimStatus } from '../../kit/schemas';

export const GROUP = 'etcd.aenix.io';

/** The chart's CRD names this namespace whatever the release's. With one version, no conversion is ever called. */
const UPSTREAM_NAMESPACE = 'etcd-operator-system';

function spec(): s.Schema {
  const metadata = s.object({ name: s.string(), labels: s.map(s.string()), annotations: s.map(s.string()) });
  return s.object(
    {
      replicas: s.int32({ default: 3, minimum: 0 }),
      options: s.map(s.string(), { example: { debug: 'true', 'enable-v2': 'false' } }),
      podTemplate: s.object({ metadata, spec: s.open({ type: 'object', properties: {}, required: ['containers'] }) }),
      podDisruptionBudgetTemplate: s.object({
        metadata,
        spec: s.object({ maxUnavailable: s.intOrString(), minAvailable: s.intOrString() }),
      }),
      serviceTemplate: s.object({ metadata, spec: serviceSpec() }),
      headlessServiceTemplate: s.object({ metadata }),
      security: s.object({
        enableAuth: s.boolean(),
        tls: s.object({
          clientSecret: s.string(),
          clientTrustedCASecret: s.string(),
          peerSecret: s.string(),
          peerTrustedCASecret: s.string(),
          serverSecret: s.string(),
          serverTrustedCASecret: s.string(),
        }),
      }),
      storage: s.object({
        emptyDir: s.object({ medium: s.string(), sizeLimit: s.quantity() }),
        volumeClaimTemplate: s.resource({ metadata, spec: volumeClaimSpec(), status: volumeClaimStatus() }),
      }),
    },
    { required: ['storage'] },
  );
}

export const crds = (): Crd[] => [etcdCluster()];

export const etcdCluster = (): Crd => ({
  group: GROUP,
  names: kindNames('EtcdCluster', 'etcdclusters'),
  scope: 'Namespaced',
  description: 'An etcd cluster that the operator runs as a StatefulSet.',
  metadata: { annotations: injectCaFrom({ name: 'etcd-operator-serving-cert', namespace: UPSTREAM_NAMESPACE }) },
  conversion: {
    strategy: 'Webhook',
    webhook: {
      clientConfig: {
        service: { name: 'etcd-operator-webhook-service', namespace: UPSTREAM_NAMESPACE, path: '/convert' },
      },
      conversionReviewVersions: ['v1'],
    },
  },
  versions: [
    {
      name: 'v1alpha1',
      subresources: { status: {} },
      schema: s.resource({ spec: spec(), status: s.object({ conditions: s.array(s.condition()) }) }),
    },
  ],
});
