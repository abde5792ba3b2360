import { isMap, show, suggest, valuesReader, type JsonMap } from '../../../kit';
import { BadValue, orDefault, same, secretNames, under, type Draft } from '../../../kit/values';
import { clusterKeys, RATIO_KEYS, readApplication, setVerbatim, tenantKeys } from '../../application-values';
import { SIZING_KEYS } from '../../presets';
import { Kubernetes } from './kubernetes';
import { SPREAD_KEY } from './nodes/spread';
import { kubernetesProps, type KubernetesProps } from './props';

const GROUP_KEYS = ['minReplicas', 'maxReplicas', 'instanceType', 'ephemeralStorage', 'roles', 'resources', 'gpus'];
const OPTIONAL = ['certManager', 'ingressNginx', 'gpuOperator', 'fluxcd', 'velero'];
const OVERRIDDEN = [...OPTIONAL, 'cilium', 'coredns', 'verticalPodAutoscaler'];

function refuseOtherKeys(path: string, map: JsonMap, known: readonly string[]): void {
  const other = Object.keys(map).find((key) => !known.includes(key));
  if (other !== undefined)
    throw new BadValue(`${path}.${other} is not a value of this chart. ${suggest(other, known)}`);
}

function nodeGroup(name: string, group: JsonMap): JsonMap {
  refuseOtherKeys(name, group, GROUP_KEYS);
  const { resources, gpus, ...rest } = group;
  const size = resources ?? {};
  if (!isMap(size)) throw new BadValue(`${name}.resources must be a map of cpu and memory, not ${show(size)}.`);
  refuseOtherKeys(`${name}.resources`, size, ['cpu', 'memory']);
  const [cpu, memory] = [orDefault(size.cpu), orDefault(size.memory)];
  if ((cpu === undefined) !== (memory === undefined)) {
    throw new BadValue(
      `${name}.resources has no ${cpu === undefined ? 'cpu' : 'memory'}. Give both cpu and memory, or neither and an instanceType.`,
    );
  }
  return { ...rest, cpu, memory, gpus: secretNames(gpus) };
}

function nodeGroups(value: unknown): unknown {
  if (!isMap(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, group]) => [name, isMap(group) ? nodeGroup(name, group) : group]),
  );
}

function finish(draft: Draft): void {
  readApplication(draft);
  for (const addon of OVERRIDDEN) {
    const key = `addons.${addon}.valuesOverride`;
    setVerbatim(draft, `addons.${addon}.values`, draft.value(key), key);
  }
  // The chart's default is not Kubernetes' own, and only the monitoring agents read it.
  if (draft.get('addons.monitoringAgents.enabled') && draft.get('cluster.domain') === undefined) {
    draft.set('cluster.domain', 'cozy.local', '_cluster.cluster-domain');
  }
}

/** Reads the values of Cozystack's kubernetes chart. */
export const readKubernetesValues = valuesReader<KubernetesProps>({
  name: 'kubernetes',
  construct: Kubernetes,
  props: kubernetesProps,
  keys: {
    ...same('version', 'host', 'storageClass', 'instanceTypes', 'containerdRegistries'),
    ...same('deployed.helmRelease', 'deployed.machineTemplates'),
    nodeGroups: { to: 'nodeGroups', read: nodeGroups },
    ...under('controlPlane', 'controlPlane', {
      ...same('replicas'),
      ...under('apiServer', 'apiServer', SIZING_KEYS),
      ...under('controllerManager', 'controllerManager', SIZING_KEYS),
      ...under('scheduler', 'scheduler', SIZING_KEYS),
      ...under('konnectivity.server', 'konnectivity', SIZING_KEYS),
    }),
    ...under('addons', 'addons', {
      ...same(...OPTIONAL.map((addon) => `${addon}.enabled`), 'monitoringAgents.enabled'),
      ...same('ingressNginx.exposeMethod', 'ingressNginx.hosts'),
      ...Object.fromEntries(OVERRIDDEN.map((addon) => [`${addon}.valuesOverride`, { finishes: [`${addon}.values`] }])),
      'gatewayAPI.enabled': 'gatewayApi.enabled',
      'monitoringAgents.valuesOverride': { unused: 'the chart does not read it', default: {} },
    }),
    ...tenantKeys('host', 'etcd', 'ingress', 'monitoring'),
    ...RATIO_KEYS,
    ...clusterKeys(SPREAD_KEY),
    '_cluster.cluster-domain': { to: 'cluster.domain', read: orDefault },
  },
  finish,
});
