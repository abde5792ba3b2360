import { deliveryName, type ArgoCdDelivery, type Delivered } from '../../core/delivery-props';
import type { OrderedRelease } from '../../synth/order';
import { unlessEmpty, when, type JsonMap } from '../../kube/json';
import { groupOf, type KubeObject } from '../../kube/object';
import { CASCADE, isCreatedOnce, OUTLIVES_ROOT, SYNC_WAVE } from '../../kube/gitops-annotations';
import { script } from '../../kube/script';
import { toYaml } from '../../yaml/write';
import type { Unit } from '../../synth/delivery/units';
import {
  APPLICATION_TYPE,
  destinationOf,
  OWN_CLUSTER,
  syncPolicy,
  withoutAutomation,
} from '../../synth/delivery/application';
import { entryFolder, groupOverlays, repositoryPath, unitFolder, type Entry } from './paths';

const PATCH_ADVICE =
  '# Merge this into argocd-cm with kubectl patch --patch-file, or as a patch of a kustomization. Do not apply it.\n';

const SYNC_OPTIONS = [
  // A Job is replaced whenever it is applied, so it must be applied only when it differs.
  'ApplyOutOfSyncOnly=true',
  'RespectIgnoreDifferences=true',
  // An aggregated API serves its kinds only once an earlier wave runs.
  'SkipDryRunOnMissingResource=true',
];

/** An Application for each unit, and the root that syncs them wave by wave. */
export function argoCdEntry(cluster: Delivered, units: readonly Unit[], argo: ArgoCdDelivery): Entry {
  const { namespace, project } = argo;
  const source = (folder: string): JsonMap => ({
    repoURL: argo.repository,
    targetRevision: argo.revision,
    path: repositoryPath(cluster, argo, folder),
  });
  const child = (unit: Unit): KubeObject | undefined => {
    if (unit.releases.some(({ declared }) => declared.installsChart)) return undefined;
    const { prune = argo.prune, suspend } = unit.settings;
    const application = {
      ...APPLICATION_TYPE,
      metadata: {
        name: deliveryName(cluster, unit.name),
        namespace,
        annotations: { [SYNC_WAVE]: String(unit.wave), ...OUTLIVES_ROOT },
        finalizers: unlessEmpty(when(prune && !suspend, CASCADE)),
      },
      spec: {
        project,
        source: source(unitFolder(argo, unit)),
        destination: destinationOf(argo, 'default'),
        syncPolicy: syncPolicy(prune, ...SYNC_OPTIONS),
        ignoreDifferences: unlessEmpty(unit.releases.flatMap(ignoredDifferences)),
      },
    };
    return suspend ? withoutAutomation(application) : application;
  };

  return {
    root: {
      ...APPLICATION_TYPE,
      metadata: { name: deliveryName(cluster), namespace },
      spec: {
        project,
        source: source(entryFolder(argo)),
        destination: { ...OWN_CLUSTER, namespace },
        syncPolicy: syncPolicy(true),
      },
    },
    children: new Map(units.map((unit) => [unit.name, child(unit)])),
    overlays: new Map(groupOverlays(argo, units)),
    patches: new Map([['argocd-cm.patch.yaml', `${PATCH_ADVICE}${toYaml(healthPatch(namespace))}`]]),
  };
}

function ignoredDifferences({ objects }: OrderedRelease): JsonMap[] {
  return objects.flatMap(({ json, controllerOwned = [] }) => {
    // Kubernetes itself fills in the rules of an aggregated role.
    const aggregated = when(json.kind === 'ClusterRole' && json.aggregationRule, '/rules');
    const paths = isCreatedOnce(json) ? everyField(json) : [...controllerOwned, ...aggregated];
    if (paths.length === 0) return [];
    const hasWildcard = (path: string): boolean => path.split('/').includes('*');
    return {
      group: groupOf(json) || undefined,
      kind: json.kind,
      name: json.metadata.name,
      namespace: json.metadata.namespace,
      jsonPointers: unlessEmpty(paths.filter((path) => !hasWildcard(path))),
      jqPathExpressions: unlessEmpty(paths.filter(hasWildcard).map(jqPath)),
    };
  });
}

/** Argo CD then finds the object in sync for as long as it exists. */
function everyField(object: KubeObject): string[] {
  const content = Object.keys(object).filter((key) => !['apiVersion', 'kind', 'metadata'].includes(key));
  return ['metadata/annotations', 'metadata/labels', ...content].map((path) => `/${path}`);
}

/** Argo CD by itself waits for no Application, and for every pod of a workload, even on a node that is down. */
function healthPatch(namespace: string): KubeObject {
  const workload = script(__dirname, 'workload-health.lua');
  const checks = {
    'argoproj.io_Application': script(__dirname, 'application-health.lua'),
    apps_DaemonSet: workload,
    apps_Deployment: workload,
    apps_StatefulSet: workload,
  };
  const entries = Object.entries(checks).map(([type, lua]) => [`resource.customizations.health.${type}`, lua] as const);
  const metadata = { name: 'argocd-cm', namespace };
  return { apiVersion: 'v1', kind: 'ConfigMap', metadata, data: Object.fromEntries(entries) };
}

/** JSON pointers have no wildcard, and jq's paths do. */
function jqPath(pointer: string): string {
  const step = (key: string): string => {
    if (key === '*') return '[]?';
    if (/^\d+$/.test(key)) return `[${key}]`;
    return /^[A-Za-z_]\w*$/.test(key)
      ? `.${key}`
      : `.${JSON.stringify(key.replaceAll('~1', '/').replaceAll('~0', '~'))}`;
  };
  return pointer.split('/').slice(1).map(step).join('');
}
