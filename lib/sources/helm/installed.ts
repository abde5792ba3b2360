/** Whether a chart needs to be told that it is installed. */
import { GroundworkError } from '../../kube/errors';
import { describeObject } from '../../kube/object';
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
  return hooks.length > 0 ? `only an upgrade runs ${names(hooks)}` : undefined;
}

export function missingInstalled(where: string, dependence: string): GroundworkError {
  const message =
    `is missing, and the chart tells an install from an upgrade: ${dependence}. ` +
    `Add installed: true if the release is in the cluster already. ` +
    `For a new one add installed: false, and change it to true once that is delivered.`;
  return new GroundworkError({ where, setting: 'installed', message });
}
