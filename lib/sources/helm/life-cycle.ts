/** Runs a chart's templates until it is known what they give, what of that is random, and what an upgrade changes. */
import { GroundworkError } from '../../kube/errors';
import { textAt } from '../../kube/fields';
import { NEVER_PRUNED } from '../../kube/gitops-annotations';
import { HOOK_PATH } from '../../kube/hooks';
import { append } from '../../kube/multimap';
import { typeOf, type KubeObject } from '../../kube/object';
import { inNamespace } from '../files/objects';
import { apisDefinedBy } from './apis';
import { withExistingSecrets } from './existing-secrets';
import { annotated } from './hook-objects';
import { existingSecretsLine, UnansweredLookups } from './lookups';
import { isInCrdsFolder, type Engine, type Outcome, type Pass, type Request, type TemplateObject } from './rendering';
import { agrees, objectsOfBoth } from './unstable';

const MAX_REFUSAL = 300;

type Objects = readonly TemplateObject[];

export function runLifeCycle(
  given: Engine,
  { installed, existingSecrets = [], ...request }: Request,
  where: string,
): Outcome {
  const engine = existingSecrets.length > 0 ? withExistingSecrets(given, existingSecrets, where) : given;
  let pass: Pass = { ...request, isUpgrade: installed === true, round: 0 };
  let first = attempt(engine, pass);
  if (GroundworkError.is(first)) throw withGeneratedSecrets(first, given, pass, existingSecrets, where);
  const own = ownApis(first, pass.apis, engine.askedApis);
  if (own.length > 0) first = engine.run((pass = { ...pass, apis: [...pass.apis, ...own] }));

  // Most charts give the same for both, and so are shown to be stable too.
  const other = engine.isSettled?.() ? first : attempt(engine, { ...pass, isUpgrade: !pass.isUpgrade, round: 1 });
  if (other instanceof UnansweredLookups && installed === undefined) throw other;
  const isSame = !GroundworkError.is(other) && differing(first, other).length === 0;
  const objects = isSame ? first : objectsOfBoth(first, engine.run({ ...pass, round: 2 }), where);

  const contrast = GroundworkError.is(other)
    ? { objects: [], refusal: other.problems[0]?.message.replace(/\s+/g, ' ').slice(0, MAX_REFUSAL) }
    : { objects: isSame ? [] : differing(objects, other).map((one) => inNamespace(outlineOf(one), pass.namespace)) };
  return {
    objects: objects.map((object) => keeping(inNamespace(object, pass.namespace))),
    contrast,
    publicSecrets: publicSecrets(given, pass, objects),
    askedApis: engine.askedApis(),
  };
}

/** A chart that refuses an upgrade mostly misses the passwords that its install has generated. */
function withGeneratedSecrets(
  refusal: GroundworkError,
  engine: Engine,
  pass: Pass,
  stated: readonly string[],
  where: string,
): GroundworkError {
  if (!pass.isUpgrade || refusal instanceof UnansweredLookups) return refusal;
  const [one, other] = [0, 1].map((round) => attempt(engine, { ...pass, isUpgrade: false, lookups: [], round }));
  if (!one || !other || GroundworkError.is(one) || GroundworkError.is(other)) return refusal;
  const secrets = differing(one, other).filter(({ json }) => typeOf(json) === '/Secret');
  const names = [...new Set([...stated, ...secrets.map(({ json }) => json.metadata.name)])];
  if (names.length === stated.length) return refusal;
  const message = `If the cluster has the Secrets that the install has generated, add ${existingSecretsLine(names)}.`;
  return new GroundworkError([...refusal.problems, { where, message }]);
}

/** The APIs to add for a second try. Helm installs the `crds` folder before it renders, so a chart finds those served. */
function ownApis(objects: Objects, served: readonly string[], asked: () => readonly string[]): string[] {
  const own = objects.flatMap(({ json, template }) => (isInCrdsFolder(template) ? apisDefinedBy(json) : []));
  return own.length > 0 && asked().some((api) => own.includes(api) && !served.includes(api)) ? own : [];
}

function attempt(engine: Engine, pass: Pass): Objects | GroundworkError {
  try {
    return engine.run(pass);
  } catch (error) {
    if (GroundworkError.is(error)) return error;
    throw error;
  }
}

/** The objects of either side that the other lacks. What is `UNSTABLE` in the first matches anything. */
function differing(masked: Objects, other: Objects): TemplateObject[] {
  const unmatched = new Map<string, TemplateObject[]>();
  for (const object of other) append(unmatched, object.template, object);
  const own = masked.filter(({ json, template }) => {
    const candidates = unmatched.get(template) ?? [];
    const index = candidates.findIndex((candidate) => agrees(json, candidate.json));
    if (index >= 0) candidates.splice(index, 1);
    return index < 0;
  });
  return [...own, ...[...unmatched.values()].flat()];
}

function outlineOf({ json, template }: TemplateObject): TemplateObject {
  const { apiVersion, kind, metadata } = json;
  const events = textAt(json, ...HOOK_PATH);
  const annotations = events === undefined ? undefined : { 'helm.sh/hook': events };
  const { name, namespace } = metadata;
  return { template, json: { apiVersion, kind, metadata: { name, namespace, annotations } } };
}

/** What Helm would never delete, no tool of ours may prune. */
function keeping<T extends TemplateObject>(object: T): T {
  const isKept = textAt(object.json, 'metadata', 'annotations', 'helm.sh/resource-policy') === 'keep';
  return isKept ? annotated(object, NEVER_PRUNED) : object;
}

/** Whoever has the chart can read what it gives without any values, so that is no secret. */
function publicSecrets(engine: Engine, pass: Pass, objects: Objects): KubeObject[] {
  const secretsOf = (all: Objects): KubeObject[] =>
    all.map(({ json }) => json).filter((json) => typeOf(json) === '/Secret' && (json.data ?? json.stringData));
  const given = secretsOf(objects);
  if (given.length === 0 || (Object.keys(pass.values).length === 0 && !pass.lookups?.length)) return given;
  const bare = attempt(engine, { ...pass, values: {}, lookups: [], isUpgrade: false });
  return GroundworkError.is(bare) ? [] : secretsOf(bare);
}
