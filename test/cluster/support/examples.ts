/** The clusters of every folder of examples/, and of the project's own main.ts. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as z from 'zod';
import { setHost } from '../../../lib/output/host';
import { layOut, type FilePer } from '../../../lib/output/layout';
import { selectClusters } from '../../../lib/synth/clusters';
import { planCluster, type ClusterPlan } from '../../../lib/synth/pipeline';
import { existingNamespaces } from '../../../lib/synth/rules/namespaces';
import { ROOT, tempFolder, writeFiles } from '../../support/cli';
import { applyObjects, installForeignKinds } from './foreign';
import type { ApiServer } from './api-server';

// Objects depend on the Kubernetes version, so each example states the server's, as its user would.
jest.mock('cdk8s-groundwork', () => {
  const library = jest.requireActual('cdk8s-groundwork');
  const { KUBE_VERSION } = jest.requireActual('./binaries');
  class Cluster extends library.Cluster {
    constructor(scope: unknown, id: string, props: object) {
      super(scope, id, { ...props, version: `v${KUBE_VERSION}.0` });
    }
  }
  return { ...library, Cluster };
});

/** An example's optional convergence.json. docs/contributing/delivery.md explains it. */
const conditions = z.strictObject({
  through: z.strictObject({ release: z.string(), because: z.string() }).optional(),
  existing: z.array(z.string().regex(/^(?:Secret|ConfigMap) \S+\/\S+$/)).default([]),
  workers: z.int().min(0).default(2),
});

export interface Example extends z.output<typeof conditions> {
  title: string;
  plan: ClusterPlan;
  filePer: FilePer;
}

function clustersOf(title: string, program: string) {
  const file = join(dirname(program), 'convergence.json');
  const stated = conditions.parse(existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {});
  const found: Example[] = [];
  setHost((app) => {
    for (const cluster of selectClusters(app)) {
      found.push({ ...stated, title: `${title}/${cluster.name}`, plan: planCluster(cluster), filePer: app.filePer });
    }
  });
  // A program finds its files from its own folder, where its user runs it.
  process.chdir(dirname(program));
  try {
    jest.requireActual(program);
  } finally {
    process.chdir(ROOT);
    setHost(undefined);
  }
  if (found.length === 0) throw new Error(`${program} synthesizes no cluster`);
  return found;
}

export function loadExamples() {
  const programs = readdirSync(join(ROOT, 'examples')).map((name) => [name, join(ROOT, 'examples', name, 'main.ts')]);
  return [['dist', join(ROOT, 'main.ts')], ...programs]
    .filter(([, program]) => existsSync(program))
    .flatMap(([title, program]) => clustersOf(title, program));
}

/** Writes a cluster into a new repository, or takes the one that is committed. */
export function repositoryOf({ plan, filePer }: Pick<Example, 'plan' | 'filePer'>, committed?: string) {
  const { delivery } = plan.facts;
  const repository = committed ?? tempFolder();
  const folder = join(repository, 'path' in delivery ? delivery.path : 'dist', plan.name);
  if (!committed) writeFiles(folder, Object.fromEntries(layOut(plan, filePer)));
  return { repository, folder };
}

/** The releases that apply.sh can deliver in a test, and the arguments that keep it to those. */
export function reachOf({ plan: { releases }, through }: Example) {
  if (!through) return { releases, args: [] };
  const last = releases.findIndex(({ name }) => name === through.release);
  if (last < 0) throw new Error(`convergence.json names "${through.release}", which is not a release`);
  return { releases: releases.slice(0, last + 1), args: ['--through', through.release] };
}

/** Adds what the cluster is said to have, or what its charts and operators would make: kinds and namespaces. */
export function installSurroundings(server: ApiServer, { facts, releases }: ClusterPlan, objects) {
  installForeignKinds(server, objects);
  const atRuntime = releases.flatMap(({ declared }) => declared.creates);
  const names = new Set([
    ...existingNamespaces(facts),
    ...atRuntime.filter(({ kind }) => kind === 'Namespace').map(({ name }) => name),
  ]);
  applyObjects(
    server,
    [...names].map((name) => ({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } })),
  );
}
