/** Splits a chart's objects into its release and the steps before and after it. */
import { isDeepStrictEqual } from 'node:util';
import type { Hook } from '../../core/declarations';
import { NEVER_PRUNED } from '../../kube/gitops-annotations';
import { runs } from '../../kube/hooks';
import { compareText } from '../../kube/json';
import { identityOf, type KubeObject } from '../../kube/object';
import { annotated, asStepObject, checksumOf, eventsOf, isTemporary, weightOf, type Phase } from './hook-objects';
import { isInCrdsFolder, type RenderedObject } from './rendering';
import { definitionsFor, holdsState, needsOf, stillInUse } from './setup';
import { settleTwins } from './twins';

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
  /** For an upgrade: the hooks that the install has left in the cluster. */
  readonly fromInstall: readonly KubeObject[];
}

export interface SplitOptions {
  /** Unless it is true, the steps are those of an install. */
  readonly installed?: boolean;
  readonly hasPreHooks: boolean;
  readonly where: string;
}

const MAX_JOB_NAME = 63;

export function splitIntoSteps(objects: readonly RenderedObject[], options: SplitOptions): Split {
  const hooksFor = (...events: string[]): RenderedObject[] =>
    objects.filter((one) => eventsOf(one).some((event) => events.includes(event)));
  const action = options.installed ? 'upgrade' : 'install';
  const installHooks = options.installed ? hooksFor('pre-install', 'post-install') : [];
  const fromInstall = installHooks.filter(({ json }) => !runs(json) && !isTemporary(json));
  const lasting = stillInUse(fromInstall, objects);
  const hooksOf = (phase: Phase): RenderedObject[] =>
    [...hooksFor(`${phase}-${action}`), ...lasting.filter((one) => eventsOf(one).includes(`${phase}-install`))].sort(
      inHelmsOrder,
    );
  const given = withoutRepeats(objects.filter((one) => eventsOf(one).length === 0));
  const { before, ordinary, after } = settleTwins(
    { before: hooksOf('pre'), ordinary: given, after: hooksOf('post') },
    options.where,
  );

  // Of both actions, so that no object moves when the release is installed.
  const early = hooksFor('pre-install', 'pre-upgrade').map(({ json }) => json);
  const definitions = early.length > 0 ? definitionsFor(early, ordinary) : [];
  const needed = new Set([
    ...early.flatMap((hook) => needsOf(hook, ordinary)),
    // A chart may have an object twice, so that its hooks find it on a first install.
    ...ordinary.filter(({ json }) => early.some((hook) => identityOf(hook) === identityOf(json) && !runs(hook))),
  ]);
  const isEarly = (one: RenderedObject): boolean => needed.has(one) || definitions.includes(one);
  // Its place depends on the hooks, and the release that it leaves would delete it.
  const protect = (one: RenderedObject): RenderedObject =>
    needed.has(one) || (options.hasPreHooks && holdsState(one.json)) ? annotated(one, NEVER_PRUNED) : one;

  const convert = converter(ordinary.map(({ json }) => json));
  const setup: Step = {
    id: 'setup',
    hook: { phase: 'pre-upgrade', weight: -1 },
    objects: ordinary.filter(isEarly).map(protect),
  };
  const steps = [setup, ...stepsOf('pre', before, convert), ...stepsOf('post', after, convert)];
  return {
    main: ordinary.filter((one) => !isEarly(one)).map(protect),
    steps: steps.filter((step) => step.objects.length > 0),
    deleteHooks: hooksFor('pre-delete', 'post-delete').map(({ json }) => json),
    fromInstall: fromInstall.map(({ json }) => json),
  };
}

function inHelmsOrder({ json: a }: RenderedObject, { json: b }: RenderedObject): number {
  return weightOf(a) - weightOf(b) || compareText(a.metadata.name, b.metadata.name);
}

/** Makes an object of each hook. What runs a second time is a second Job. */
function converter(ordinary: readonly KubeObject[]): (hook: RenderedObject, phase: Phase) => RenderedObject {
  let checksum: string | undefined;
  const names = new Set(ordinary.map(identityOf));
  return (hook, phase) => {
    const json = asStepObject(hook.json, phase, () => (checksum ??= checksumOf(ordinary)));
    const { name } = json.metadata;
    for (let count = 2; names.has(identityOf(json)); count++) {
      json.metadata.name = `${name.slice(0, MAX_JOB_NAME - 3)}-${count}`;
    }
    names.add(identityOf(json));
    return { ...hook, json };
  };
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
  convert: (hook: RenderedObject, phase: Phase) => RenderedObject,
): Step[] {
  const weights = [...new Set(hooks.map(({ json }) => weightOf(json)))].sort((a, b) => a - b);
  const groups = weights.flatMap((weight) => {
    const objects = hooks.filter(({ json }) => weightOf(json) === weight).map((hook) => convert(hook, phase));
    const later = objects.filter(({ json }) => runs(json)).slice(1);
    const id = weight === 0 ? phase : `${phase}-${String(weight).replace('-', 'minus-')}`;
    return [
      { id, objects: objects.filter((object) => !later.includes(object)) },
      ...later.map((job, index) => ({ id: `${id}-job-${index + 2}`, objects: [job] })),
    ];
  });
  return groups.map((group, weight) => ({ ...group, hook: { phase: `${phase}-upgrade`, weight } }));
}
