import { checkObjects } from '../../lib/review/checks';
import { SERVER_RULES } from '../../lib/review/checks/rules';
import type { KubeObject } from '../../lib/kube/object';
import { corpus } from '../checks/corpus';
import { object, shout, workload } from '../checks/fixtures';
import { mutants } from '../checks/mutations';
import { SCHEMA_TWINS, TWINS, TWINS_CRD } from '../checks/twins';
import { groundwork, tempFolder } from '../support/cli';
import { KUBE_VERSION } from './support/binaries';
import { useApiServer } from './support/server';

const COUNT = Number(process.env.MUTANTS ?? 5000);
const SEED = Number(process.env.SEED ?? 1);
const JUDGED = new Set(SERVER_RULES.map(({ id }) => id));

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

const MINOR = Number(KUBE_VERSION.split('.')[1]);
const create = (one: KubeObject) => server.kubectl(['apply', '--server-side', '-f', '-'], JSON.stringify(one));

/** What is amiss if the server does not refuse the one and take the other. */
async function disagreements(wrong: KubeObject, right: KubeObject) {
  const [ofWrong, ofRight] = [await refusalOf(wrong), await refusalOf(right)];
  return [...(ofWrong ? [] : [`taken: ${JSON.stringify(wrong)}`]), ...(ofRight ? [ofRight] : [])];
}

test('the API server judges the twins of the unit tests as we do', async () => {
  create(object('v1', 'Namespace', 'apps'));
  const found = [];
  for (const { wrong, right } of TWINS.filter(({ since }) => since <= MINOR))
    found.push(...(await disagreements(wrong, right)));
  expect(found).toEqual([]);
});

(MINOR >= 32 ? describe : describe.skip)('with a CRD', () => {
  beforeAll(() => {
    expect(create(TWINS_CRD)).toMatchObject({ status: 0 });
    server.awaitCrds();
  });

  test('the API server evaluates CEL and the other keywords as we do', async () => {
    const found = [];
    for (const [index, [, wrong, right]] of SCHEMA_TWINS.entries()) {
      found.push(...(await disagreements(shout({ [`f${index}`]: wrong }), shout({ [`f${index}`]: right }))));
    }
    expect(found).toEqual([]);
  });

  test("the server's OpenAPI document stands in for our schemas and for its CRDs", async () => {
    let text = '';
    while (!text.includes('Shout')) ({ text } = await server.call('GET', '/openapi/v2'));
    // Pretend that the server has a field which we have not heard of.
    const document = JSON.parse(text);
    document.definitions['io.k8s.api.core.v1.PodSpec'].properties.hostClock = { type: 'boolean' };
    const given = [
      ...TWINS.map(({ right }) => right),
      workload({}, { hostClock: true, hostClok: true }),
      shout({ f1: 2, g1: 2 }),
    ];
    const files = {
      'schemas/openapi.json': JSON.stringify(document),
      'all.json': JSON.stringify({
        kind: 'List',
        items: given.filter(({ kind }) => kind !== 'CustomResourceDefinition'),
      }),
    };
    const { stdout } = groundwork(['check', 'all.json', '--kube-version', '1.99', '--format', 'json'], {
      cwd: tempFolder(files),
    });
    const { findings } = JSON.parse(stdout) as { findings: { rule: string; field: string }[] };
    expect(findings.filter(({ rule }) => JUDGED.has(rule)).map(({ field }) => field)).toEqual([
      'spec.template.spec.hostClok',
      'spec.g1',
    ]);
  });
});
