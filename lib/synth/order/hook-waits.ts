/** What is waited for around a chart's hooks. Plain `helm install` waits for a hook's Jobs, and for no other pod. */
import { textAt } from '../../kube/fields';
import { append } from '../../kube/multimap';
import { typeOf, type KubeObject } from '../../kube/object';
import { API_SERVICE, CRD, definedBy, definitionOf, JOB, WEBHOOK_CONFIGURATIONS } from '../../kube/well-known';
import { objectsIn, type PlainRelease } from '../model';
import type { Guards } from './guards';
import type { Links } from './links';
import { isServedByPods, type Stage } from './stages';

export interface Waits {
  /** What must be ready before the release counts as done, where that is not all of its own objects. */
  readonly awaited?: readonly KubeObject[];
  /** It is a step that must be able to start while the pods of its release are not ready. */
  readonly startsEarly?: boolean;
}

type StagesOf = (release: PlainRelease) => readonly Stage[];

/** A Job after a release may be what makes its pods ready, so the last such Job's step waits for those in its place. */
export function hookWaits(
  order: readonly PlainRelease[],
  links: Links,
  guards: Guards,
  stagesOf: StagesOf,
): Map<PlainRelease, Waits> {
  const waits = new Map<PlainRelease, Waits>();
  const later = new Map<string | undefined, PlainRelease[]>();
  for (const step of order.filter(({ declared }) => declared.holdsHooks)) {
    waits.set(step, { awaited: objectsIn([step]).filter((json) => [JOB, CRD].includes(typeOf(json))) });
    if (step.declared.hook?.phase === 'post-upgrade') append(later, step.stepOf, step);
  }

  for (const release of order) {
    const steps = later.get(release.name);
    // What its own webhook guards can be applied only once its pods are ready.
    if (!steps || stagesOf(release).some(({ name }) => name === 'guarded')) continue;
    const end = steps.findIndex((step) => needsPodsOf(release, step, guards));
    const jobs = steps.slice(0, end < 0 ? undefined : end).filter(hasJob);
    const [first, last] = [jobs[0], jobs.at(-1)];
    if (!first || !last) continue;
    const waiting = order.filter((one) => !steps.includes(one) && links.of(one).has(release));
    if (!waiting.every((one) => links.of(one).has(last) || links.closure([one]).has(last))) continue;

    const own = objectsIn([release]);
    waits.set(release, { awaited: own.filter((json) => typeOf(json) === CRD) });
    waits.set(last, { awaited: [...(waits.get(last)?.awaited ?? []), ...own.filter((json) => typeOf(json) !== CRD)] });
    for (const step of steps.slice(0, steps.indexOf(first) + 1))
      waits.set(step, { ...waits.get(step), startsEarly: true });
  }
  return waits;
}

function hasJob({ objects }: PlainRelease): boolean {
  return objects.some(({ json }) => typeOf(json) === JOB);
}

/** Whether a step sends the API server to the release's pods, or is admitted or served by them. */
function needsPodsOf(release: PlainRelease, step: PlainRelease, guards: Guards): boolean {
  const served = new Map(
    objectsIn([release])
      .filter(isServedByPods)
      .map((json) => [definedBy(json) ?? '', json]),
  );
  return objectsIn([step]).some(
    (json) =>
      [API_SERVICE, ...WEBHOOK_CONFIGURATIONS].includes(typeOf(json)) ||
      definitionOf(json, served) !== undefined ||
      guards.of(json).some((guard) => guard.release === release && textAt(guard.webhook, 'failurePolicy') !== 'Ignore'),
  );
}
