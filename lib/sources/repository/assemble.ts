/** Makes the reader's result of all that the owners gave. */
import { namespacedAmong } from '../../kube/ecosystem/scopes';
import { valueAt } from '../../kube/json';
import { identityOf, typeOf } from '../../kube/object';
import { APPLICATION, HELM_RELEASE } from '../../kube/well-known';
import type { Contest } from '../../review/checks/rules/repository/facts';
import { isHook } from './charts/render';
import { Found, type Expansion, type Run } from './expansion';
import { Broken, ChartMissing, SourceMissing } from './failure';
import { unreplacedVariables } from './flux/unreplaced';
import { homeOf } from './home';
import type { Fault, Followed, FollowedObject, Gap, Owner } from './model';
import { Unknowns } from './unknowns';
import type { Walked } from './walk';

export function assemble({ objects: all, outcomes, start }: Walked, run: Run): Followed {
  const { objects, contested } = distinct(all);
  const home = homeOf(new Found(all), run);
  const expansions = new Map<Owner, Expansion>();
  const gaps: Gap[] = (start.omitted ?? []).map((problem) => ({ ...problem, extent: 'part' }));
  const failures: Fault[] = [];
  const lacks = { lacksManifests: gaps.length > 0, lacksCharts: false };
  for (const [owner, outcome] of outcomes) {
    const gapsBefore = gaps.length;
    if (outcome instanceof Error) {
      const place = outcome instanceof Broken ? outcome.where : undefined;
      gaps.push({
        owner,
        where: place ?? owner.locate([]),
        message: `${owner.title}: ${outcome.message}`,
        extent: 'all',
      });
      if (outcome instanceof Broken) failures.push(failureOf(owner, outcome));
    } else {
      expansions.set(owner, outcome);
      for (const { where: place, message } of outcome.omitted ?? []) {
        gaps.push({ owner, where: place, message: `${owner.title}: ${message}`, extent: 'part' });
      }
    }
    const isChart = outcome instanceof ChartMissing || typeOf(owner.json) === HELM_RELEASE;
    if (gaps.length > gapsBefore && (isChart || !(outcome instanceof SourceMissing)))
      lacks[isChart ? 'lacksCharts' : 'lacksManifests'] = true;
  }

  // An object may have been copied since a violation named it, to gain a label or lose a namespace.
  const current = (owner: Owner | undefined, violations: readonly Fault[] = []): Fault[] =>
    violations.flatMap((violation) => {
      const { kind, metadata } = violation.object;
      const alike = objects.filter(
        (one) => one.owner === owner && one.json.kind === kind && one.json.metadata.name === metadata.name,
      );
      const object = alike.find(({ json }) => json.metadata.namespace === metadata.namespace) ?? alike[0];
      return object ? { ...violation, object: object.json } : [];
    });
  const unreplaced = unreplacedVariables(objects, [...outcomes.keys()]);
  const literal = new Unknowns();
  for (const { expression } of unreplaced) literal.add(expression);
  const inexact = new Set(
    objects.filter(({ owner }) => owner && expansions.get(owner)?.isInexact).map(({ json }) => json),
  );
  const unreadValues = [...expansions].flatMap(([owner, expansion]) => current(owner.owner, expansion.unreadValues));
  const faults = [...failures, ...unreadValues];
  const hooks = new Set(objects.filter(isRunAsHook).map(({ json }) => json));
  return {
    objects,
    gaps,
    facts: {
      ...lacks,
      contested,
      failures,
      unsetVariables: [...expansions].flatMap(([owner, { unsetVariables }]) => current(owner, unsetVariables)),
      unreplacedVariables: unreplaced,
      unreadValues,
      ownSource: home?.source,
    },
    home,
    isUnknown: (object, path) => inexact.has(object) || run.unknowns.touch(object, path) || literal.touch(object, path),
    causeOf: ({ object, message }) => faults.find((one) => one.object === object && one.message === message)?.where,
    isRunAsHook: (object) => hooks.has(object),
    unknownIn: (text) => run.unknowns.in(text),
  };
}

/** Argo CD runs Helm's hooks as well as its own, wherever they come from. */
function isRunAsHook({ json, owner }: FollowedObject): boolean {
  const tool = owner && typeOf(owner.json);
  if (tool !== APPLICATION) return tool === HELM_RELEASE && isHook(json);
  return isHook(json) || json.metadata.annotations?.['argocd.argoproj.io/hook'] !== undefined;
}

/** The finding is at the owner's own field where the fault is there, and otherwise in the file that has it. */
function failureOf({ json: object, locate }: Owner, { where, message }: Broken): Fault {
  const fields = [['spec', 'path'], ['spec', 'values'], ['spec', 'source', 'path'], ['spec']];
  const path = fields.find((field) => valueAt(object, field) !== undefined && locate(field) === where);
  return path ? { object, path, message } : { object, where, message: message.replace(/^(?=is )/, 'this file ') };
}

interface Distinct {
  readonly objects: FollowedObject[];
  readonly contested: Contest[];
}

function distinct(all: readonly FollowedObject[]): Distinct {
  const isNamespaced = namespacedAmong(all.map(({ json }) => json));
  const result: Distinct = { objects: [], contested: [] };
  const firsts = new Map<string, FollowedObject>();
  for (let object of all) {
    // kustomize gives a namespace to every kind that it does not know, and the API server drops that.
    const { namespace, ...metadata } = object.json.metadata;
    if (namespace !== undefined && !isNamespaced(object.json)) {
      object = { ...object, json: { ...object.json, metadata } };
    }
    const first = metadata.name ? firsts.get(identityOf(object.json)) : undefined;
    if (!first) firsts.set(identityOf(object.json), object);
    if (!first || (first.owner === object.owner && !object.template)) result.objects.push(object);
    else if (first.owner && object.owner && first.owner !== object.owner && !isHook(object.json)) {
      const owners = [first.owner.title, object.owner.title] as const;
      result.contested.push({ object: first.json, rival: object.json, owners, where: object.locate([]) });
    }
  }
  return result;
}
