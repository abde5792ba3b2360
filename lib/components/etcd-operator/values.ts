import { isMap, show, valuesReader } from '../../kit';
import { BadValue, orDefault, same, secretNames, under, type Rows } from '../../kit/values';
import { EtcdOperator } from './etcd-operator';
import { etcdOperatorProps, type EtcdOperatorProps } from './props';

const container: Rows = {
  ...same('image.repository', 'image.tag', 'args', 'livenessProbe', 'readinessProbe', 'resources', 'securityContext'),
  'image.pullPolicy': 'pullPolicy',
  'service.type': 'serviceType',
  'service.port': 'port',
  'vpa.enabled': 'autoscale',
  'vpa.minAllowed': 'minAllowed',
  'vpa.maxAllowed': 'maxAllowed',
};

function withoutTemplates(variables: unknown): unknown {
  const entries = isMap(variables) ? Object.entries(variables) : [];
  const templated = entries.find((entry) => entry.some((part) => typeof part === 'string' && part.includes('{{')));
  if (!templated) return variables;
  throw new BadValue(`${templated[0]}: ${show(templated[1])} is a Go template. Write the text that it gives.`);
}

/** Reads the values of the etcd-operator chart. */
export const readEtcdOperatorValues = valuesReader<EtcdOperatorProps>({
  name: 'etcd-operator',
  construct: EtcdOperator,
  props: etcdOperatorProps,
  keys: {
    ...under('etcdOperator', 'operator', { ...container, envVars: { to: 'env', read: withoutTemplates } }),
    ...under('kubeRbacProxy', 'proxy', container),
    ...same('serviceAccount.create', 'serviceAccount.annotations', 'podAnnotations', 'podLabels', 'podSecurityContext'),
    ...same('nodeSelector', 'tolerations', 'affinity'),
    kubernetesClusterDomain: 'cluster.domain',
    replicaCount: 'replicas',
    imagePullSecrets: { to: 'pullSecrets', read: secretNames },
    nameOverride: 'name',
    fullnameOverride: 'fullName',
    'vpa.updatePolicy': { to: 'autoscalerMode', read: orDefault },
  },
  finish: (draft) => draft.set('namespace', draft.options.namespace, '--namespace'),
});
