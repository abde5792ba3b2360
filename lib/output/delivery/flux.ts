import { deliveryName, type FluxDelivery, type Delivered } from '../../core/delivery-props';
import { GUARDED } from '../../kube/gitops-annotations';
import { unlessEmpty, when, type JsonMap } from '../../kube/json';
import type { KubeObject } from '../../kube/object';
import { hasGuardedStage, servesApiServer, type Unit } from '../../synth/delivery/units';
import { objectsIn } from '../../synth/model';
import { toYaml } from '../../yaml/write';
import { fluxDecryption } from '../encrypted';
import { health } from './flux-health';
import { entryFolder, groupOverlays, overlayOf, repositoryPath, unitFolder, type Entry } from './paths';

/** Flux would otherwise wait a whole interval after a failure. */
const RETRY_INTERVAL = '1m';

/**
 * A release's own Kustomization still builds its guarded objects, and is told to skip them. If they left its build,
 * it would prune those that it once applied before the second Kustomization, which waits for it, took them over.
 */
const SKIP_GUARDED = {
  target: { annotationSelector: `${GUARDED.key}=${GUARDED.value}` },
  patch: '- { op: add, path: /metadata/annotations/kustomize.toolkit.fluxcd.io~1ssa, value: Ignore }\n',
};

/** With a target, the patch's own kind and name are ignored. */
const ONLY_GUARDED = {
  target: { annotationSelector: `${GUARDED.key}!=${GUARDED.value}` },
  patch: toYaml({ apiVersion: 'v1', kind: 'Any', metadata: { name: 'any' }, $patch: 'delete' }),
};

/** No release's name has a dot. */
const guardedName = ({ name }: Unit): string => `${name}.guarded`;

/** A Kustomization for each unit, a second one for its guarded objects, and the root that applies them. */
export function fluxEntry(cluster: Delivered, units: readonly Unit[], flux: FluxDelivery): Entry {
  const guarded = new Set(units.filter(hasGuardedStage));
  // It outlasts its last object, so that it is there to prune that.
  const withSecond = units.filter((unit) => guarded.has(unit) || servesApiServer(unit));
  const guardedFolder = ({ name }: Unit): string => `${entryFolder(flux)}/guarded/${name}`;
  const namesOf = (unit: Unit): string[] => [unit.name, ...when(guarded.has(unit), guardedName(unit))];

  const kustomization = (name: string | undefined, folder: string, spec: JsonMap): KubeObject => ({
    apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
    kind: 'Kustomization',
    metadata: { name: deliveryName(cluster, name), namespace: flux.namespace },
    spec: {
      sourceRef: flux.source,
      path: `./${repositoryPath(cluster, flux, folder)}`,
      interval: flux.interval,
      retryInterval: RETRY_INTERVAL,
      timeout: flux.timeout,
      ...spec,
    },
  });
  const dependsOn = (names: readonly string[]): JsonMap[] | undefined =>
    unlessEmpty(names.map((name) => ({ name: deliveryName(cluster, name) })));

  const children = new Map<string, KubeObject>();
  for (const unit of units) {
    const isSplit = guarded.has(unit);
    const objects = unit.releases.flatMap((release) => release.objects);
    const awaited = unit.releases.flatMap((release) => release.awaited ?? objectsIn([release]));
    const own = kustomization(unit.name, unitFolder(flux, unit), {
      ...settingsOf(unit, flux),
      decryption: fluxDecryption(objects, flux),
      // Before 2.7, `wait` covers the objects that Flux skips too.
      ...health(
        awaited.filter((json) => !isGuarded(json)),
        isSplit || unit.releases.some((release) => release.awaited),
      ),
      patches: unlessEmpty(when(isSplit, SKIP_GUARDED)),
      dependsOn: dependsOn(unit.after.flatMap(namesOf)),
    });
    children.set(unit.name, own);
    if (!withSecond.includes(unit)) continue;
    const later = objects.filter(({ json }) => isGuarded(json));
    const second = kustomization(guardedName(unit), guardedFolder(unit), {
      ...settingsOf(unit, flux),
      decryption: fluxDecryption(later, flux),
      // It goes when the webhook does, and its objects then return to the release's own Kustomization.
      deletionPolicy: 'Orphan',
      ...health(
        later.map(({ json }) => json),
        false,
      ),
      dependsOn: dependsOn([unit.name]),
    });
    children.set(guardedName(unit), second);
  }

  return {
    // The root always prunes: a child's own setting decides whether its objects go with it. Deleting the root must
    // not take the cluster down.
    root: kustomization(undefined, entryFolder(flux), { prune: true, deletionPolicy: 'Orphan' }),
    children,
    overlays: new Map([
      ...groupOverlays(flux, units),
      ...withSecond.map((unit) => overlayOf(guardedFolder(unit), [unitFolder(flux, unit)], [ONLY_GUARDED])),
    ]),
  };
}

function settingsOf({ settings }: Unit, flux: FluxDelivery): JsonMap {
  const { interval, timeout, prune, suspend, serviceAccount, substitute } = { ...flux, ...settings };
  const substituteFrom = [
    ...(substitute?.configMaps ?? []).map((name) => ({ kind: 'ConfigMap', name })),
    ...(substitute?.secrets ?? []).map((name) => ({ kind: 'Secret', name })),
  ];
  const postBuild = substitute && { substituteFrom };
  return { interval, timeout, prune, suspend: suspend || undefined, serviceAccountName: serviceAccount, postBuild };
}

/** The mark decides, as it does for the patches: an encrypted file cannot take one. */
function isGuarded({ metadata }: KubeObject): boolean {
  return metadata.annotations?.[GUARDED.key] === GUARDED.value;
}
