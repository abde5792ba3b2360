import type { ImagePolicy } from '../../core/image-policy';
import { resolveReference } from '../../core/image-resolution';
import { POD_SETTINGS } from '../../kube/ecosystem/pod-settings';
import { rewriteImages } from '../../kube/image-references';
import { isList, isMap, valueAt, type JsonMap } from '../../kube/json';
import { podTemplatePath, typeOf, type KubeObject } from '../../kube/object';
import { isEncrypted } from '../../kube/sops';
import type { PlainCluster } from '../model';

/** Brings the cluster's image policy to the references that no construct has resolved. The objects change in place. */
export function applyImagePolicy(cluster: PlainCluster): PlainCluster {
  const policy = cluster.facts.images;
  if (!changesObjects(policy)) return cluster;
  for (const { objects, deleteHooks, declared } of cluster.releases) {
    const all = [...objects.map(({ json }) => json), ...deleteHooks];
    applyImagePolicyTo(all, policy, declared.resolvedImages);
  }
  return cluster;
}

/** Whether a policy has anything to bring to plain objects. */
export function changesObjects({ mirrors, overrides, pullSecrets }: ImagePolicy): boolean {
  return Object.keys({ ...mirrors, ...overrides }).length + pullSecrets.length > 0;
}

/** Brings mirrors, overrides and pull secrets to plain objects, in place. What is `resolved` has had the first two. */
export function applyImagePolicyTo(
  objects: readonly KubeObject[],
  policy: ImagePolicy,
  resolved: readonly string[] = [],
): void {
  const { mirrors, overrides, fields, pullSecrets } = policy;
  const movesImages = Object.keys({ ...mirrors, ...overrides }).length > 0;
  for (const object of objects) {
    // Its MAC covers the fields that are not encrypted too.
    if (isEncrypted(object)) continue;
    if (movesImages) {
      rewriteImages(object, fields, (reference) =>
        resolved.includes(reference) ? reference : resolveReference(policy, reference),
      );
    }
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
