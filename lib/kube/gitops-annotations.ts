/** Annotations that say how an object is delivered: Flux's, Argo CD's and our own. */
import { textAt } from './fields';
import type { KubeObject } from './object';

export const SYNC_OPTIONS = 'argocd.argoproj.io/sync-options';
export const COMPARE_OPTIONS = 'argocd.argoproj.io/compare-options';

/** Asks both tools, so that the one which a cluster is leaving still sees its own. */
export const NEVER_PRUNED: Readonly<Record<string, string>> = {
  'kustomize.toolkit.fluxcd.io/prune': 'disabled',
  [SYNC_OPTIONS]: 'Prune=false,Delete=false',
  // Or else an object that was kept leaves its Application out of sync for good.
  [COMPARE_OPTIONS]: 'IgnoreExtraneous',
};

/** Annotations to add to an object, in which its own values win. In Argo CD's lists they do so option by option. */
export function yieldingTo({ metadata }: KubeObject, added: Readonly<Record<string, string>>): Record<string, string> {
  const nameOf = (option: string): string => option.replace(/=.*/, '').trim();
  const merge = (key: string, value: string): string => {
    const given = textAt(metadata, 'annotations', key);
    if (!given) return value;
    if (key !== SYNC_OPTIONS && key !== COMPARE_OPTIONS) return given;
    const stated = given.split(',').map(nameOf);
    return [given, ...value.split(',').filter((option) => !stated.includes(nameOf(option)))].join(',');
  };
  return Object.fromEntries(Object.entries(added).map(([key, value]) => [key, merge(key, value)]));
}

/** Has Flux delete an object and create it again if a change to it is refused. */
export const FLUX_FORCE = 'kustomize.toolkit.fluxcd.io/force';

export const SYNC_WAVE = 'argocd.argoproj.io/sync-wave';

/** On an Application: it outlives the Application that made it, even if that is deleted with cascade. */
export const OUTLIVES_ROOT: Readonly<Record<string, string>> = { [SYNC_OPTIONS]: 'Delete=false' };

/** Under Flux, marks the objects that the release's second Kustomization applies. */
export const GUARDED = { key: 'groundwork/stage', value: 'guarded' };

export const FLUX_APPLY = 'kustomize.toolkit.fluxcd.io/ssa';

/** It is made if it is missing, and never changed. Synthesis has `apply.sh` and Argo CD follow Flux in this. */
export const CREATED_ONCE: Readonly<Record<string, string>> = { [FLUX_APPLY]: 'IfNotPresent' };

export function isCreatedOnce({ metadata }: KubeObject): boolean {
  return /^IfNotPresent$/i.test(metadata.annotations?.[FLUX_APPLY] ?? '');
}

const INSTALLED = 'groundwork/installed';

/** On the objects of a chart that says `installed: false`, and would give others for an upgrade. */
export const FIRST_INSTALL: Readonly<Record<string, string>> = { [INSTALLED]: 'false' };

export function isForFirstInstall({ metadata }: KubeObject): boolean {
  return metadata.annotations?.[INSTALLED] === 'false';
}

const HOOK = 'groundwork/hook';

/** On a hook's account, roles and bindings, if Helm would have deleted them after the hook. */
export const HELM_DELETES: Readonly<Record<string, string>> = { [HOOK]: 'temporary' };

export function wouldHelmDelete({ metadata }: KubeObject): boolean {
  return metadata.annotations?.[HOOK] === 'temporary';
}

/** With this finalizer, deleting an Application deletes its objects. */
export const CASCADE = 'resources-finalizer.argocd.argoproj.io';
