import { checkObjects } from '../../lib/review/checks';
import { SCHEMA_RULES } from '../../lib/review/checks/rules';
import type { KubeObject } from '../../lib/kube/object';
import { corpus } from '../checks/corpus';
import { mutants } from '../checks/mutations';
import { KUBE_VERSION } from './support/binaries';
import { useApiServer } from './support/server';

const COUNT = Number(process.env.MUTANTS ?? 5000);
const SEED = Number(process.env.SEED ?? 1);
/** These two also mirror the server's validation. */
const JUDGED = new Set([...SCHEMA_RULES.map(({ id }) => id), 'missing-volume', 'workload-selector']);

const server = useApiServer();
const plurals = new Map<string, string | undefined>();

async function collectionOf({ apiVersion, kind, metadata }: KubeObject) {
  const root = apiVersion === 'v1' ? '/api/v1' : `/apis/${apiVersion}`;
  if (!plurals.has(root + kind)) {
    const { status, text } = await server.call('GET', root);
    const resources: { kind: string; name: string }[] = status === 200 ? JSON.parse(text).resources : [];
    plurals.set(root + kind, resources.find((one) => one.kind === kind && !one.name.includes('/'))?.name);
  }
  const plural = plurals.get(root + kind);
  return plural && `${root}${metadata.namespace ? `/namespaces/${metadata.namespace}` : ''}/${plural}`;
}

/** Why the server refuses to create an object, if it does. A name that is taken is found only after validation. */
async function refusalOf(object: KubeObject) {
  const { status, text } = await server.call(
    'POST',
    `${await collectionOf(object)}?dryRun=All&fieldValidation=Strict`,
    object,
  );
  return status === 201 || status === 409 ? undefined : String(JSON.parse(text).message);
}

test('the schema rules refuse nothing that the API server accepts, and most of what it refuses', async () => {
  const all = corpus();
  const groups = new Set(all.map(({ apiVersion }) => apiVersion.split('/')[0]));
  const crds = all.filter(
    ({ kind, spec }) => kind === 'CustomResourceDefinition' && groups.has((spec as never)['group']),
  );
  const setUp = JSON.stringify({
    apiVersion: 'v1',
    kind: 'List',
    items: [...all.filter(({ kind }) => kind === 'Namespace'), ...crds],
  });
  expect(server.kubectl(['apply', '--server-side', '-f', '-'], setUp)).toMatchObject({ status: 0 });
  server.awaitCrds();

  const errorsIn = (object: KubeObject) => {
    const own = crds.filter(({ spec }) => (spec as never)['names']['kind'] === object.kind);
    return checkObjects([object, ...own], { kubeVersion: KUBE_VERSION })
      .filter((finding) => finding.object === object && finding.severity === 'error' && JUDGED.has(finding.rule))
      .map(({ rule, message }) => `${rule}: ${message}`);
  };

  const originals: KubeObject[] = [];
  for (const object of all) {
    // The largest CRDs take the server seconds each.
    if (JSON.stringify(object).length > 30_000 || !(await collectionOf(object))) continue;
    // The examples are for recent versions, so an old server may refuse a field of theirs. Then the rules must too.
    const [refusal, errors] = [await refusalOf(object), errorsIn(object)];
    expect({ refusal, errors }).toEqual(
      refusal === undefined ? { errors: [] } : { refusal, errors: expect.arrayContaining([expect.any(String)]) },
    );
    if (refusal === undefined) originals.push(object);
  }

  const falseAlarms: string[] = [];
  const missed: string[] = [];
  let refused = 0;
  for (const { object, title } of mutants(originals, COUNT, SEED)) {
    const [refusal, errors] = [await refusalOf(object), errorsIn(object)];
    if (refusal !== undefined) refused++;
    if (refusal !== undefined && errors.length === 0) missed.push(`${title}: ${refusal.slice(-150)}`);
    if (refusal === undefined && errors.length > 0) falseAlarms.push(`${title}: ${errors[0]}`);
  }

  const share = 1 - missed.length / refused;
  const summary = `${KUBE_VERSION}: ${COUNT} mutants of ${originals.length} objects, ${refused} refused, ${refused - missed.length} of those caught`;
  process.stderr.write(`${[...(process.env.SHOW_MISSED ? missed : []), summary].join('\n')}\n`);
  expect(falseAlarms).toEqual([]);
  expect(refused).toBeGreaterThan(COUNT / 3);
  expect(share).toBeGreaterThan(0.9);
}, 900_000);
