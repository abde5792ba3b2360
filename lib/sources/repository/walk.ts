/**
 * Follows owners until nothing changes. What an owner gives may depend on objects that another gives, in any order, so
 * each remembers what it asked, and is expanded again when an answer is no longer the same.
 */
import { isDeepStrictEqual } from 'node:util';
import { GroundworkError } from '../../kube/errors';
import { describeObject, identityOf, typeOf, type KubeObject } from '../../kube/object';
import { reportProgress } from '../../kube/progress';
import { APPLICATION, HELM_RELEASE } from '../../kube/well-known';
import { apisDefinedBy } from '../helm/apis';
import { application } from './argo-cd/application';
import { applicationSet } from './argo-cd/application-set';
import { Found, type Context, type Expansion, type OwnerKind, type Run } from './expansion';
import { Broken, OutOfReach } from './failure';
import { helmRelease } from './flux/helm-release';
import { FLUX_INSTANCE, fluxInstance } from './flux/instance';
import { kustomization } from './flux/kustomization';
import { APPLICATION_SET, KUSTOMIZATION } from './home';
import type { FollowedObject, Owner } from './model';
import { expandStart } from './start';

const OWNER_KINDS = new Map<string, OwnerKind>([
  [KUSTOMIZATION, kustomization],
  [HELM_RELEASE, helmRelease],
  [FLUX_INSTANCE, fluxInstance],
  [APPLICATION, application],
  [APPLICATION_SET, applicationSet],
  [
    'fluxcd.controlplane.io/ResourceSet',
    { prunes: () => true, expand: () => Promise.reject(new OutOfReach('its templates are not filled.')) },
  ],
]);
/** Far more than the depth of any real repository. */
const MAX_ROUNDS = 64;

export type Outcome = Expansion | Broken | OutOfReach;

export interface Walked {
  /** In the order of their owners, outer ones first. Some may be there twice. */
  readonly objects: readonly FollowedObject[];
  readonly outcomes: ReadonlyMap<Owner, Outcome>;
  readonly start: Expansion;
}

interface Attempt {
  readonly json: KubeObject;
  readonly outcome: Outcome;
  readonly questions: readonly (readonly [question: (found: Found) => unknown, answer: string])[];
}

export async function walk(run: Run, where: string): Promise<Walked> {
  const { outcome: start } = await attempt(run, new Found([]), (context) => expandStart(context, where));
  if (start instanceof Error) {
    throw new GroundworkError({ where: (start instanceof Broken && start.where) || where, message: start.message });
  }
  const attempts = new Map<string, Attempt>();
  const apis = new Set<string>();
  for (let round = 0; ; round++) {
    const { objects, owners } = collect(start, attempts);
    for (const { json, template } of objects) {
      // A kind that the repository itself uses is served, even if its CRD is installed by other means.
      const used = template ? [] : [json.apiVersion, `${json.apiVersion}/${json.kind}`];
      for (const api of [...used, ...apisDefinedBy(json)]) apis.add(api);
    }
    const found = new Found(objects, apis);
    const stale = owners.filter(({ json }) => !holds(attempts.get(identityOf(json)), json, found));
    const [first] = stale;
    if (!first) {
      const outcomes = owners.flatMap((owner) => {
        const outcome = attempts.get(identityOf(owner.json))?.outcome;
        return outcome ? [[owner, outcome] as const] : [];
      });
      return { objects, start, outcomes: new Map(outcomes) };
    }
    if (round === MAX_ROUNDS) {
      const message = `${first.title} gives other objects each time it is read, or owners are nested without end. Break the circle.`;
      throw new GroundworkError({ where: first.locate([]), message });
    }
    const manifests = stale.filter(({ json }) => !OWNER_KINDS.get(typeOf(json))?.isChart);
    const due = manifests.length > 0 ? manifests : stale;
    let done = 0;
    const settled = await Promise.allSettled(
      due.map(async ({ json, locate, title }) => {
        const kind = OWNER_KINDS.get(typeOf(json));
        if (kind)
          attempts.set(identityOf(json), {
            json,
            ...(await attempt(run, found, (context) => kind.expand({ json, locate }, context))),
          });
        reportProgress(`followed ${++done} of ${due.length}:`, title);
      }),
    );
    // The programs of the others have ended by now, and the first refusal is the same in every run.
    for (const result of settled) if (result.status === 'rejected') throw result.reason;
  }
}

async function attempt(
  run: Run,
  found: Found,
  expand: (context: Context) => Promise<Expansion>,
): Promise<Omit<Attempt, 'json'>> {
  const questions: Attempt['questions'][number][] = [];
  const ask: Context['ask'] = (question) => {
    const answer = question(found);
    questions.push([question, JSON.stringify(answer)]);
    return answer;
  };
  try {
    return { questions, outcome: await expand({ ...run, ask }) };
  } catch (error) {
    if (error instanceof Broken || error instanceof OutOfReach) return { questions, outcome: error };
    throw error;
  }
}

function holds(earlier: Attempt | undefined, json: KubeObject, found: Found): boolean {
  if (!earlier || !isDeepStrictEqual(earlier.json, json)) return false;
  return earlier.questions.every(([question, answer]) => JSON.stringify(question(found)) === answer);
}

/** The objects and owners that the expansions so far lead to. */
function collect(
  start: Expansion,
  attempts: ReadonlyMap<string, Attempt>,
): { objects: FollowedObject[]; owners: Owner[] } {
  const expansionOf = (json: KubeObject): Expansion | undefined => {
    const outcome = attempts.get(identityOf(json))?.outcome;
    return outcome instanceof Error ? undefined : outcome;
  };
  // What applies the first folder, itself included, may change the objects there. Its version of them counts.
  const holdsItself = ({ json }: FollowedObject, seen: readonly string[] = []): boolean =>
    seen.includes(identityOf(json))
      ? seen[0] === identityOf(json)
      : (seen.length < 2 &&
          expansionOf(json)?.objects.some((inner) => holdsItself(inner, [...seen, identityOf(json)]))) === true;
  const first = start.objects.filter((object) => holdsItself(object));

  const objects: FollowedObject[] = [];
  const owners = new Map<string, Owner>();
  const visit = (queue: FollowedObject[]): void => {
    for (const object of queue) {
      const { json } = object;
      const kind = OWNER_KINDS.get(typeOf(json));
      if (!kind || owners.has(identityOf(json))) {
        objects.push(object);
        continue;
      }
      const expansion = expansionOf(json);
      const { release, variables } = expansion ?? {};
      const owner: Owner = { ...object, title: describeObject(json), prunes: kind.prunes(json), release, variables };
      refuseCircle(owner, (one) => expansionOf(one.json)?.folder);
      owners.set(identityOf(json), owner);
      objects.push(owner);
      for (const inner of expansion?.objects ?? []) queue.push({ ...inner, owner });
    }
  };
  visit([...first]);
  const applied = new Set(objects.map(({ json }) => identityOf(json)));
  visit(start.objects.filter(({ json }) => !applied.has(identityOf(json))));
  return { objects, owners: [...owners.values()] };
}

function refuseCircle(owner: Owner, folderOf: (owner: Owner) => string | undefined): void {
  const folder = folderOf(owner);
  const chain = [owner.title];
  for (let outer = owner.owner; folder !== undefined && outer; outer = outer.owner) {
    chain.unshift(outer.title);
    if (folderOf(outer) !== folder) continue;
    const message = `its path leads in a circle: ${chain.join(' -> ')}, which reads the same folder. Give it a folder of its own.`;
    throw new GroundworkError({ where: owner.locate(['spec', 'path']), message });
  }
}
