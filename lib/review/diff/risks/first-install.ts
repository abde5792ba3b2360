import { isCreatedOnce, isForFirstInstall } from '../../../kube/gitops-annotations';
import { runs } from '../../../kube/hooks';
import { groupBy } from '../../../kube/multimap';
import { podTemplatePath, type KubeObject } from '../../../kube/object';
import type { Deliveries } from '../deliveries';
import type { Finding, Risk } from './risk';

/** What synthesis puts after a chart's name for the folder of one of its steps. */
export const STEP_SUFFIX = /-(setup|(pre|post)(-minus)?(-\d+)?(-job-\d+)?)$/;

/** Files cannot tell an installation from an upgrade, so the program says which it is, and may go on saying it. */
export const firstInstalls: Risk = {
  id: 'first-install',
  title: 'Charts that run already, but are rendered for a first install',
  advice: ['Give each installed: true, so that it gets the objects and hooks of an upgrade.'],
  find({ before, added, changed, deliveries }) {
    const marked = [...changed.map(({ after }) => after), ...added].filter(isForFirstInstall);
    const hooks = added.filter(isInstallHook);
    if (marked.length + hooks.length === 0) return [];
    const running = groupBy(before.values(), (object) => releaseOf(object, deliveries.before));
    const earlier = (object: KubeObject): KubeObject[] => running.get(releaseOf(object, deliveries.after)) ?? [];
    return [
      ...hooks
        .filter((hook) => earlier(hook).some(podTemplatePath))
        .map((hook): Finding => [hook, 'is a hook for an installation, and would run against live data']),
      ...[...groupBy(marked, (object) => releaseOf(object, deliveries.after)).values()]
        .flatMap((objects) => objects.slice(0, 1))
        .filter((object) => earlier(object).length > 0)
        .map((object): Finding => [object, 'its release changes, and still says installed: false']),
    ];
  },
};

export function isInstallHook(object: KubeObject): boolean {
  return isCreatedOnce(object) && runs(object);
}

/** Where there are no folders, the namespace stands for the release. */
function releaseOf(object: KubeObject, deliveries: Deliveries): string {
  const folder = deliveries.folderOf(object);
  return folder === '.' ? `/${object.metadata.namespace ?? ''}` : folder.replace(STEP_SUFFIX, '');
}
