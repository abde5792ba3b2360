import { isMap, show, valuesReader } from '../../kit';
import {
  BadValue,
  commaList,
  mergeValues,
  onlyIn,
  orDefault,
  readNamespace,
  same,
  secretNames,
  under,
  type Draft,
  type Rows,
} from '../../kit/values';
import { EtcdOperator } from './etcd-operator';
import { etcdOperatorProps, type EtcdOperatorProps } from './props';
import { defaultResources } from './settings';
import { versions } from './versions';

const IMAGE: Rows = { ...same('image.repository', 'image.tag'), 'image.pullPolicy': 'pullPolicy' };
const RESOURCES: Rows = { resources: { finishes: ['resources'] } };

const AENIX_CONTAINER: Rows = {
  ...same('args', 'livenessProbe', 'readinessProbe', 'securityContext'),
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

const AENIX_KEYS: Rows = {
  ...under('etcdOperator', 'operator', {
    ...IMAGE,
    ...RESOURCES,
    ...AENIX_CONTAINER,
    envVars: { to: 'env', read: withoutTemplates },
  }),
  ...under('kubeRbacProxy', 'proxy', AENIX_CONTAINER),
  podSecurityContext: 'podSecurityContext',
  kubernetesClusterDomain: 'cluster.domain',
  'vpa.updatePolicy': { to: 'autoscalerMode', read: orDefault },
};

const COZYSTACK_KEYS: Rows = {
  'image.repository': 'operator.image.repository',
  'image.tag': 'operator.image.tag',
  'image.pullPolicy': 'operator.pullPolicy',
  ...under('manager', 'operator', RESOURCES),
  'manager.watchNamespaces': { to: 'watchNamespaces', read: commaList },
  'etcdImage.repository': 'etcdRepository',
  'crds.enabled': 'createCrds',
  'crds.keep': { ignored: 'a CRD is never pruned' },
  'namespace.create': 'createNamespace',
  'metrics.serviceMonitor.enabled': 'serviceMonitor',
  'metricsService.port': 'proxy.port',
  'kubeRbacProxy.enabled': 'proxy.enabled',
  'serviceAccount.name': { finishes: ['serviceAccount.name'] },
};

function finish(draft: Draft): void {
  readNamespace(draft);
  const upstream = versions.get(versions.prop.parse(draft.get('version')));
  const blocks = { operator: upstream.has('aenixGroup') ? 'etcdOperator' : 'manager', proxy: 'kubeRbacProxy' };
  for (const part of ['operator', 'proxy'] as const) {
    const key = `${blocks[part]}.resources`;
    const given = draft.value(key);
    const merged = isMap(given) ? mergeValues(defaultResources(upstream)[part], given) : given;
    draft.set(`${part}.resources`, merged === null ? {} : merged, key);
  }
  // The chart names an account that it creates after the release, whatever this key says.
  const name = 'serviceAccount.name';
  if (draft.get('serviceAccount.create') === false) draft.set(name, draft.value(name), name);
  else if (draft.value(name)) draft.warn(name, 'has no effect while serviceAccount.create is true.');
}

/** Reads the values of the etcd-operator chart. */
export const readEtcdOperatorValues = valuesReader<EtcdOperatorProps>({
  name: 'etcd-operator',
  construct: EtcdOperator,
  props: etcdOperatorProps,
  keys: {
    ...under('kubeRbacProxy', 'proxy', { ...IMAGE, ...RESOURCES }),
    ...same('serviceAccount.create', 'serviceAccount.annotations', 'podAnnotations', 'podLabels'),
    ...same('nodeSelector', 'tolerations', 'affinity'),
    replicaCount: 'replicas',
    imagePullSecrets: { to: 'pullSecrets', read: secretNames },
    nameOverride: 'name',
    fullnameOverride: 'fullName',
    ...onlyIn(versions.having('aenixGroup'), AENIX_KEYS),
    ...onlyIn(versions.having('cozystackGroup'), COZYSTACK_KEYS),
  },
  finish,
});
