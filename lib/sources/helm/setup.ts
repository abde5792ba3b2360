/** What must be there before a chart's first hook. */
import { dataHeldBy } from '../../kube/data-kinds';
import { entriesAt, listAt, textAt } from '../../kube/fields';
import { runs } from '../../kube/hooks';
import { identityOf, typeOf, type KubeObject } from '../../kube/object';
import { podNeeds } from '../../kube/pod-needs';
import { CRD, definedBy, NAMESPACE } from '../../kube/well-known';
import { eventsOf } from './hook-objects';
import { isInCrdsFolder, type RenderedObject } from './rendering';

/** The CRDs that Helm installs ahead of any hook, those of the hooks' own kinds, and the hooks' Namespaces. */
export function definitionsFor(hooks: readonly KubeObject[], objects: readonly RenderedObject[]): RenderedObject[] {
  return objects.filter(({ json, template }) => {
    if (isInCrdsFolder(template)) return true;
    if (typeOf(json) === CRD) return hooks.some((hook) => typeOf(hook) === definedBy(json));
    return typeOf(json) === NAMESPACE && hooks.some(({ metadata }) => metadata.namespace === json.metadata.name);
  });
}

/** The objects without which a hook's pod cannot start, with the rights of its service account. */
export function needsOf(hook: KubeObject, objects: readonly RenderedObject[]): RenderedObject[] {
  const { namespace } = hook.metadata;
  const find = (kind: unknown, name: unknown, within: unknown): RenderedObject[] =>
    objects.filter(({ json: { kind: own, metadata } }) => {
      return own === kind && metadata.name === name && (!metadata.namespace || metadata.namespace === within);
    });
  const needed = podNeeds(hook).flatMap(({ kind, name }) => find(kind, name, namespace));
  const account = needed.find(({ json }) => json.kind === 'ServiceAccount')?.json.metadata.name;
  const isAccount = (subject: unknown): boolean =>
    textAt(subject, 'kind') === 'ServiceAccount' && textAt(subject, 'name') === account;
  const bindings = objects.filter(({ json }) => listAt(json, 'subjects').some(isAccount));
  const roles = bindings.flatMap(({ json }) =>
    find(textAt(json, 'roleRef', 'kind'), textAt(json, 'roleRef', 'name'), json.metadata.namespace),
  );
  return [...needed, ...bindings, ...roles];
}

/**
 * Of the hooks that an install has left, all but those that only served its Jobs. They stay in the output,
 * where they change nothing, so that no tool takes them for removed.
 */
export function stillInUse(left: readonly RenderedObject[], objects: readonly RenderedObject[]): RenderedObject[] {
  if (left.length === 0) return [];
  const upgraded = objects.filter((one) => {
    const events = eventsOf(one);
    return events.length === 0 || events.some((event) => event.endsWith('-upgrade'));
  });
  const identities = new Set(upgraded.map(({ json }) => identityOf(json)));
  const needed = new Set(upgraded.flatMap(({ json }) => needsOf(json, objects)));
  const ofJobs = new Set(objects.flatMap(({ json }) => (runs(json) ? needsOf(json, objects) : [])));
  const isSpent = (one: RenderedObject): boolean => ofJobs.has(one) && !needed.has(one) && !dataHeldBy(one.json);
  return left.filter((one) => !one.isUnstable && !identities.has(identityOf(one.json)) && !isSpent(one));
}

/**
 * Whether an object would lose something if it were deleted and made again, as may happen when a hook comes to need it
 * and so moves it to another release: tokens go with their account, and programs fill Secrets and empty ConfigMaps.
 */
export function holdsState(object: KubeObject): boolean {
  const type = typeOf(object);
  if (type === '/ConfigMap') return [...entriesAt(object, 'data'), ...entriesAt(object, 'binaryData')].length === 0;
  return type === '/Secret' || type === '/ServiceAccount';
}
