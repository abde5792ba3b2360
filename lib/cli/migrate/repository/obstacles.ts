/** What keeps an application out of the program, as far as can be told before the program runs. */
import { formatPath } from '../../../kube/field-path';
import { listAt, textAt } from '../../../kube/fields';
import { valueAt } from '../../../kube/json';
import { describeObject } from '../../../kube/object';
import { clearEntries, holdsPassword, holdsPrivateKey, secretEntries, visitScalars } from '../../../kube/secrets';
import { isEncrypted } from '../../../kube/sops';
import type { Followed } from '../../../sources/repository';
import type { Application } from './applications';
import { isAmong, ownersOf, unknownsOf, variableSources, type Delivery } from './delivery';

type Obstacle = (application: Application, followed: Followed, delivery: Delivery) => string | undefined;

const unfollowed: Obstacle = ({ owner }, { gaps }) => {
  const gap = gaps.find((one) => owner && one.owner === owner);
  return gap?.message.replace(`${owner?.title}: `, '');
};

const severalCharts: Obstacle = ({ owner, chartObjects }) =>
  chartObjects.length > 0 && !owner?.release
    ? 'it is not one chart that an owner installs. Write a RenderedChart for each.'
    : undefined;

const fluxItself: Obstacle = ({ chartObjects, objects }) =>
  chartObjects.some(
    ({ json }) => json.kind === 'FluxInstance' || json.metadata.name === 'fluxinstances.fluxcd.controlplane.io',
  ) || objects.some(({ json }) => json.kind === 'FluxInstance')
    ? 'it is Flux itself, which must keep running while the rest moves.'
    : undefined;

const secretValues: Obstacle = ({ owner }, { objects }) => {
  const namespace = owner?.json.metadata.namespace;
  const secret = listAt(owner?.json, 'spec', 'valuesFrom').find((reference) => {
    const [kind = '', name = ''] = ['kind', 'name'].map((key) => textAt(reference, key));
    const isSkipped = valueAt(reference, ['optional']) === true && kind !== 'Secret';
    return kind === 'Secret' || (!isSkipped && !isAmong(objects, { kind, name, namespace }));
  });
  return secret
    ? `it takes values from ${textAt(secret, 'kind')} ${textAt(secret, 'name')}. Have the chart refer to a Secret, or make them variables.`
    : undefined;
};

const clearSecret: Obstacle = ({ owner, objects }, { unknownIn }) => {
  const rest = (text: string): string =>
    unknownIn(text).reduce((left, expression) => left.replaceAll(expression, ''), text);
  const passwordIn = (value: unknown): (string | number)[] | undefined => {
    let found: (string | number)[] | undefined;
    visitScalars(value, (scalar, context, path) => {
      const text = String(scalar);
      if (!found && rest(text) !== '' && (holdsPassword(text, context) || holdsPrivateKey(text))) found = [...path];
    });
    return found;
  };
  const advice = 'Put it into a Secret that is encrypted, or made in the cluster.';
  const inValues = passwordIn(owner?.release?.values);
  if (inValues)
    return `the value ${formatPath(inValues)} looks like a password, which no program is to hold. ${advice}`;
  for (const { json, locate } of objects.filter(({ json: one }) => !isEncrypted(one) && one.kind !== 'SealedSecret')) {
    const entry =
      json.kind === 'Secret' ? clearEntries(json).find(({ bytes }) => unknownIn(bytes).length === 0) : undefined;
    const path = entry ? [entry.field, entry.key] : passwordIn(json);
    if (path) return `${describeObject(json)} holds a secret in clear (${locate(path)}). ${advice}`;
  }
  return undefined;
};

const unreplaced: Obstacle = ({ owner, objects }, { facts }) => {
  const use = facts.unreplacedVariables.find(({ object }) => [owner, ...objects].some((one) => one?.json === object));
  return use && `it holds ${use.expression}, which its Kustomization does not replace. Give that a postBuild.`;
};

const strandedVariable: Obstacle = (application, followed, { namespace }) => {
  const expressions = unknownsOf(application, followed);
  if (expressions.length === 0) return undefined;
  const far = variableSources(application, followed).find(
    (source) => source.namespace !== namespace && !isAmong(followed.objects, { ...source, namespace }),
  );
  if (far)
    return `its variables come from ${far.kind} ${far.namespace}/${far.name}. Put that into ${namespace} too, where the new Kustomizations are.`;
  const { values = {}, rendered = [] } = application.owner?.release ?? {};
  const output = JSON.stringify([
    rendered,
    rendered.flatMap((object) => (object.kind === 'Secret' ? secretEntries(object) : [])),
  ]);
  const lost = followed.unknownIn(JSON.stringify(values)).find((expression) => !output.includes(expression));
  return lost && `the chart does not pass ${lost} through as it is, so Flux cannot fill that in afterwards.`;
};

const otherRights: Obstacle = (application, _, { namespace }) => {
  const limited = ownersOf(application).find(
    ({ json }) => textAt(json, 'spec', 'serviceAccountName') && json.metadata.namespace !== namespace,
  );
  return (
    limited &&
    `${limited.title} applies it with a ServiceAccount outside ${namespace}, and the program would have more rights.`
  );
};

const OBSTACLES = [
  unfollowed,
  fluxItself,
  severalCharts,
  secretValues,
  unreplaced,
  clearSecret,
  strandedVariable,
  otherRights,
];

export const obstacleTo: Obstacle = (...given) => {
  for (const obstacle of OBSTACLES) {
    const cause = obstacle(...given);
    if (cause) return cause;
  }
  return undefined;
};
