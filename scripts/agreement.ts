/**
 * Measures how far the checks agree with a real API server, on any folders of manifests:
 *
 *     npm run ts -- scripts/agreement.ts [--verdicts FILE] FOLDER...
 *
 * Each distinct object goes to the server as a dry-run create, with the folder's CRDs installed. `--verdicts` keeps the
 * server's answers, so that the next run needs no server.
 */
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { listAt, textAt } from '../lib/kube/fields';
import { describeObject, typeOf, type KubeObject } from '../lib/kube/object';
import { CRD, definedBy } from '../lib/kube/well-known';
import { SERVER_RULES } from '../lib/review/checks/rules';
import { formatFinding, runRules, versionOf } from '../lib/review/checks/run';
import { Schemas } from '../lib/review/checks/schemas';
import { readManifests } from '../lib/yaml/manifests';
import { newServer, NEWEST_SERVER, type Server } from './schemas/server';

interface Verdict {
  readonly where: string;
  readonly object: KubeObject;
  readonly refusal?: string;
}

interface Judged {
  readonly folder: string;
  readonly crds: KubeObject[];
  readonly verdicts: Verdict[];
}

/** Objects that differ only in a plain name or namespace count once. A file that holds no manifests is left out. */
function distinctObjects(folder: string): Verdict[] {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => /\.ya?ml$/.test(file));
  const isPlain = (name: string = 'default'): boolean => /^[a-z](?:[-a-z0-9]{0,50}[a-z0-9])?$/.test(name);
  const found = new Map<string, Verdict>();
  for (const file of files.sort()) {
    try {
      for (const { json, locate } of readManifests(join(folder, file))) {
        const { name, namespace } = json.metadata;
        const metadata = { ...json.metadata, namespace: isPlain(namespace) ? undefined : namespace };
        const key = JSON.stringify({ ...json, metadata: { ...metadata, name: isPlain(name) || name } });
        if (!found.has(key)) found.set(key, { where: locate([]), object: { ...json, metadata } });
      }
    } catch {
      continue;
    }
  }
  return [...found.values()];
}

async function collectionOf(server: Server, { apiVersion, kind }: KubeObject): Promise<string | undefined> {
  const root = apiVersion === 'v1' ? '/api/v1' : `/apis/${encodeURI(apiVersion)}`;
  const { status, text } = await server.call('GET', root);
  const resource = listAt(status === 200 ? JSON.parse(text) : {}, 'resources').find(
    (one) => textAt(one, 'kind') === kind && !textAt(one, 'name')?.includes('/'),
  ) as { name: string; namespaced: boolean } | undefined;
  return resource && `${root}${resource.namespaced ? '/namespaces/default' : ''}/${resource.name}`;
}

/** Kinds that the server lacks are not judged, nor is what it forbids for the state of the cluster. */
async function judge(folder: string): Promise<Judged> {
  const given = distinctObjects(folder);
  const server = await newServer();
  try {
    await server.start();
    const crds: KubeObject[] = [];
    const used = new Set(given.map(({ object }) => typeOf(object)));
    for (const { object } of given.filter(
      (one) => typeOf(one.object) === CRD && used.has(definedBy(one.object) ?? ''),
    )) {
      const path = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions';
      if ((await server.call('POST', path, object)).status === 201) crds.push(object);
    }
    for (const name of new Set([
      'default',
      ...given.flatMap(({ object }) => textAt(object, 'spec', 'serviceAccountName') ?? []),
    ])) {
      await server.call('POST', '/api/v1/namespaces/default/serviceaccounts', { metadata: { name } });
    }
    // A new CRD is served only after some seconds.
    await sleep(10_000);
    const collections = new Map<string, string | undefined>();
    const verdicts: Verdict[] = [];
    for (const { where, object } of given) {
      const api = `${object.apiVersion}/${object.kind}`;
      if (!collections.has(api)) collections.set(api, await collectionOf(server, object));
      const path = collections.get(api);
      if (!path || object.metadata.namespace) continue;
      const { status, text } = await server.call('POST', `${path}?dryRun=All&fieldValidation=Strict`, object);
      // A name that is taken is found only after validation.
      if (status === 201 || status === 409) verdicts.push({ where, object });
      else if (status !== 403) verdicts.push({ where, object, refusal: textAt(JSON.parse(text), 'message') });
    }
    return { folder, crds, verdicts };
  } finally {
    await server.stop();
  }
}

function compare({ folder, crds, verdicts }: Judged): string {
  const known = { version: versionOf(`1.${NEWEST_SERVER}`), schemas: new Schemas(crds) };
  const ids = new Set(SERVER_RULES.map(({ id }) => id));
  const counts = { judged: verdicts.length, refused: 0, caught: 0, 'refused by us alone': 0 };
  for (const { where, object, refusal } of verdicts) {
    const error = runRules([object], known).find(({ rule, severity }) => severity === 'error' && ids.has(rule));
    if (refusal) counts.refused++;
    if (error) counts[refusal ? 'caught' : 'refused by us alone']++;
    if (refusal && !error) console.error(`missed: ${where}: ${describeObject(object)}: ${refusal}`);
    if (error && !refusal) console.error(`false: ${where}: ${formatFinding(error)}`);
  }
  return `${folder}: ${JSON.stringify(counts)}`;
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ options: { verdicts: { type: 'string' } }, allowPositionals: true });
  const file = values.verdicts;
  const all = file && existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Judged[]) : [];
  for (const folder of positionals.filter((given) => !all.some((one) => one.folder === given))) {
    all.push(await judge(folder));
    if (file) writeFileSync(file, JSON.stringify(all));
  }
  console.log(all.map(compare).join('\n'));
}

void main();
