/** Whether a chart needs to be told that it is installed. */
import { GroundworkError } from '../../kube/errors';
import { listAt, textAt } from '../../kube/fields';
import { runs } from '../../kube/hooks';
import { describeObject, podTemplateOf, type KubeObject } from '../../kube/object';
import { eventsOf, PHASES } from './hook-objects';
import type { Contrast, TemplateObject } from './rendering';
import { some, UNSTABLE } from './unstable';

/** What makes an upgrade of a chart differ from its install, apart from hooks that run once. Nothing, for most charts. */
export function dependenceOnInstall(objects: readonly TemplateObject[], contrast: Contrast): string | undefined {
  const names = (list: readonly TemplateObject[]): string =>
    some([...new Set(list.map(({ json }) => describeObject(json).replace(UNSTABLE, '*')))]);
  if (contrast.refusal !== undefined) return `it refuses one of them (${contrast.refusal})`;
  const changed = contrast.objects.filter((object) => {
    const events = eventsOf(object);
    return events.length === 0 || events.some((event) => event.endsWith('-upgrade'));
  });
  if (changed.length > 0) return `they differ in ${names(changed)}`;
  const hooks = objects.filter((object) => {
    const events = eventsOf(object);
    return PHASES.some((phase) => events.includes(`${phase}-upgrade`) && !events.includes(`${phase}-install`));
  });
  if (hooks.length > 0) return `only an upgrade runs ${names(hooks)}`;
  const renamed = objects.filter((object) => runsOnInstallAlone(object) && hasVersionInName(object.json));
  return renamed.length > 0
    ? `${names(renamed)} is for an install, and would run again under its next name`
    : undefined;
}

function runsOnInstallAlone(object: TemplateObject): boolean {
  const events = eventsOf(object);
  const isAlone = (phase: string): boolean =>
    events.includes(`${phase}-install`) && !events.includes(`${phase}-upgrade`);
  return runs(object.json) && PHASES.some(isAlone);
}

/** Whether a Job is named after the tag of an image, or the version of its chart or application. */
function hasVersionInName(job: KubeObject): boolean {
  const plain = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '');
  const versions = [
    ...listAt(podTemplateOf(job), 'spec', 'containers').map(
      (one) => /:([\w.-]+)(?:@|$)/.exec(textAt(one, 'image') ?? '')?.[1],
    ),
    textAt(job.metadata, 'labels', 'app.kubernetes.io/version'),
    /-(v?\d+\.\d.*)/.exec(textAt(job.metadata, 'labels', 'helm.sh/chart') ?? '')?.[1],
  ].map((version) => plain(version ?? '').replace(/^v/, ''));
  return versions.some((version) => /\d.|.\d/.test(version) && plain(job.metadata.name).includes(version));
}

export function missingInstalled(where: string, dependence: string): GroundworkError {
  const message =
    `is missing, and the chart tells an install from an upgrade: ${dependence}. ` +
    `Add installed: true if the release is in the cluster already. ` +
    `For a new one add installed: false, and change it to true once that is delivered.`;
  return new GroundworkError({ where, setting: 'installed', message });
}
