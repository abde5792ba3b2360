import { rewriteImages } from '../kube/image-references';
import { isList, isMap, valueAt, type JsonMap } from '../kube/json';
import { podTemplatePath, typeOf, type KubeObject } from '../kube/object';
import type { RenderedCluster } from './collect';
import { resolveReference, type ImagePolicy } from './image-policy';

const LINSTOR_PARTS = ['controller', 'csiController', 'csiNode', 'highAvailabilityController'];
const MONITORING_KINDS = [
  ...['Alertmanager', 'Prometheus', 'PrometheusAgent', 'ThanosRuler'].map((kind) => `monitoring.coreos.com/${kind}`),
  ...['VMAgent', 'VMAlert', 'VMAlertmanager', 'VMAuth', 'VMCluster', 'VMSingle'].map(
    (kind) => `operator.victoriametrics.com/${kind}`,
  ),
];

/** Where the custom kinds whose operators make pods take `imagePullSecrets`. */
const POD_SETTINGS = new Map<string, readonly (readonly string[])[]>([
  ['piraeus.io/LinstorCluster', LINSTOR_PARTS.map((part) => ['spec', part, 'podTemplate', 'spec'])],
  ['piraeus.io/LinstorSatelliteConfiguration', [['spec', 'podTemplate', 'spec']]],
  ['etcd.aenix.io/EtcdCluster', [['spec', 'podTemplate', 'spec']]],
  ['apps.kruise.io/SidecarSet', [['spec']]],
  ...MONITORING_KINDS.map((kind) => [kind, [['spec']]] as const),
]);

/** Applies the cluster's image policy to what `Cluster.image` does not reach. The objects change in place. */
export function applyImagePolicy(rendered: RenderedCluster): RenderedCluster {
  const objects = rendered.releases.flatMap((release) => release.objects.map(({ json }) => json));
  applyImagePolicyTo(objects, rendered.cluster.facts.images);
  return rendered;
}

/** Whether a policy has anything to bring to plain objects. */
export function changesObjects({ mirrors, overrides, pullSecrets }: ImagePolicy): boolean {
  return Object.keys({ ...mirrors, ...overrides }).length + pullSecrets.length > 0;
}

/** Brings mirrors, overrides and pull secrets to plain objects, in place. */
export function applyImagePolicyTo(objects: readonly KubeObject[], policy: ImagePolicy): void {
  const { mirrors, overrides, pullSecrets } = policy;
  const movesImages = Object.keys({ ...mirrors, ...overrides }).length > 0;
  for (const object of objects) {
    if (movesImages) rewriteImages(object, ({ reference }) => resolveReference(policy, reference));
    if (pullSecrets.length > 0) for (const settings of podSettingsOf(object)) addPullSecrets(settings, pullSecrets);
  }
}

function podSettingsOf(object: KubeObject): JsonMap[] {
  const template = podTemplatePath(object);
  if (template) return [valueAt(object, [...template, 'spec'])].filter(isMap);
  const paths = POD_SETTINGS.get(typeOf(object)) ?? [];
  return paths.map((path) => path.reduce<unknown>(childOf, object)).filter(isMap);
}

/** The value of a key, which becomes an empty map if it is missing. */
function childOf(parent: unknown, key: string): unknown {
  return isMap(parent) ? (parent[key] ??= {}) : undefined;
}

function addPullSecrets(settings: JsonMap, names: readonly string[]): void {
  const present = settings.imagePullSecrets ?? [];
  // Anything but a list is left for the schema rules to report.
  if (!isList(present)) return;
  const missing = [...new Set(names)].filter((name) => !present.some((entry) => valueAt(entry, ['name']) === name));
  settings.imagePullSecrets = [...present, ...missing.map((name) => ({ name }))];
}
