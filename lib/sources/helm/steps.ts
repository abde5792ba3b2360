/** Splits a chart's objects into its release and the steps before and after it. */
import { isDeepStrictEqual } from 'node:util';
import type { Hook } from '../../core/declarations';
import { hookEventsOf } from '../../kube/hooks';
import { compareText } from '../../kube/json';
import { identityOf, type KubeObject } from '../../kube/object';
import { asStepObject, checksumOf, runs, weightOf } from './hook-objects';
import { isInCrdsFolder, type RenderedObject } from './output';
import { definitionsFor, needsOf } from './setup';

export interface Step {
  /** Ends the step's name: `setup`, `pre`, `pre-minus-5`, `post-10`. */
  readonly id: string;
  readonly hook: Hook;
  readonly objects: RenderedObject[];
}

export interface Split {
  readonly main: readonly RenderedObject[];
  readonly steps: readonly Step[];
  readonly deleteHooks: readonly KubeObject[];
  /** Hooks that run before an upgrade, and rely on the release that is being upgraded. */
  readonly upgradeOnly: readonly KubeObject[];
}

type Phase = 'pre' | 'post';

const MAX_JOB_NAME = 63;

export function splitIntoSteps(objects: readonly RenderedObject[]): Split {
  const hooksFor = (...events: string[]): RenderedObject[] =>
    objects.filter((one) => eventsOf(one).some((event) => events.includes(event)));
  const ordinary = withoutRepeats(objects.filter((one) => eventsOf(one).length === 0));
  const [before = [], after = []] = ['pre', 'post'].map((phase) => hooksFor(`${phase}-install`, `${phase}-upgrade`));

  const early = before.map(({ json }) => json);
  const isOrdinary = (hook: RenderedObject): boolean =>
    ordinary.some(({ json }) => identityOf(json) === identityOf(hook.json));
  const setup = new Set([
    ...(before.length > 0 ? definitionsFor(early, ordinary) : []),
    ...early.flatMap((hook) => needsOf(hook, ordinary)),
    // A chart may have an object twice, so that its hooks find it on a first install.
    ...ordinary.filter(({ json }) => early.some((hook) => identityOf(hook) === identityOf(json) && !runs(hook))),
  ]);

  let checksum: string | undefined;
  const names = new Set(ordinary.map(({ json }) => identityOf(json)));
  const convert = (hook: RenderedObject): RenderedObject[] => {
    const json = asStepObject(hook.json, () => (checksum ??= checksumOf(ordinary.map((one) => one.json))));
    // What does not run stays from its first step on. What runs a second time is a second Job.
    if (!runs(json) && (names.has(identityOf(json)) || isOrdinary(hook))) return [];
    const { name } = json.metadata;
    for (let count = 2; names.has(identityOf(json)); count++) {
      json.metadata.name = `${name.slice(0, MAX_JOB_NAME - 3)}-${count}`;
    }
    names.add(identityOf(json));
    return [{ ...hook, json }];
  };

  const first: Step = {
    id: 'setup',
    hook: { phase: 'pre-upgrade', weight: -1 },
    objects: ordinary.filter((one) => setup.has(one)),
  };
  return {
    main: ordinary.filter((one) => !setup.has(one)),
    steps: [first, ...stepsOf('pre', before, convert), ...stepsOf('post', after, convert)].filter(
      (step) => step.objects.length > 0,
    ),
    deleteHooks: hooksFor('pre-delete', 'post-delete').map(({ json }) => json),
    upgradeOnly: early.filter(
      (hook) => !hookEventsOf(hook).includes('pre-install') && needsOf(hook, ordinary).length > 0,
    ),
  };
}

function eventsOf({ json, template }: RenderedObject): string[] {
  return isInCrdsFolder(template) ? [] : hookEventsOf(json).map((event) => event.toLowerCase());
}

/** Subcharts may each bring the same CRD, of which Helm installs the first. */
function withoutRepeats(objects: readonly RenderedObject[]): RenderedObject[] {
  const firsts = new Map<string, RenderedObject>();
  return objects.filter((object) => {
    const first = firsts.get(identityOf(object.json));
    if (!first) firsts.set(identityOf(object.json), object);
    return !first || !(isInCrdsFolder(object.template) || isDeepStrictEqual(first.json, object.json));
  });
}

/** A step for each weight. Helm runs the Jobs of one weight one after another, by name, so each further one has its own. */
function stepsOf(
  phase: Phase,
  hooks: readonly RenderedObject[],
  convert: (hook: RenderedObject) => RenderedObject[],
): Step[] {
  const weights = [...new Set(hooks.map(({ json }) => weightOf(json)))].sort((a, b) => a - b);
  const groups = weights.flatMap((weight) => {
    const objects = hooks
      .filter(({ json }) => weightOf(json) === weight)
      .sort((a, b) => compareText(a.json.metadata.name, b.json.metadata.name))
      .flatMap(convert);
    const later = objects.filter(({ json }) => runs(json)).slice(1);
    const id = weight === 0 ? phase : `${phase}-${String(weight).replace('-', 'minus-')}`;
    return [
      { id, objects: objects.filter((object) => !later.includes(object)) },
      ...later.map((job, index) => ({ id: `${id}-job-${index + 2}`, objects: [job] })),
    ];
  });
  return groups.map((group, weight) => ({ ...group, hook: { phase: `${phase}-upgrade`, weight } }));
}
