/** The tables of a version, from the OpenAPI of a real API server. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Tables } from '../../lib/review/checks/schema/catalogue';
import { condense, type OpenApiSchema } from '../../lib/review/checks/schema/open-api';

/** conda-forge has no later server. */
export const NEWEST_SERVER = 34;

interface OpenApi {
  paths: Record<string, unknown>;
  components?: { schemas?: Record<string, OpenApiSchema> };
}

/** What the scripts need of the tests' server. */
export interface Server {
  start(): Promise<void>;
  stop(): Promise<void>;
  call(method: string, path: string, body?: unknown): Promise<{ status: number; text: string }>;
}

async function download(server: Server): Promise<Map<string, OpenApiSchema>> {
  const get = async (path: string): Promise<OpenApi> => JSON.parse((await server.call('GET', path)).text) as OpenApi;
  // These two groups are published a moment after the server is ready.
  const late = ['apis/apiextensions.k8s.io/v1', 'apis/apiregistration.k8s.io/v1'];
  for (let tries = 0; tries < 100; tries++) {
    const paths = Object.keys((await get('/openapi/v3')).paths).filter((path) => /^apis?\/(.+\/)?v\d\w*$/.test(path));
    if (late.every((path) => paths.includes(path))) {
      const documents = await Promise.all(paths.map((path) => get(`/openapi/v3/${path}`)));
      return new Map(documents.flatMap(({ components }) => Object.entries(components?.schemas ?? {})));
    }
    await sleep(200);
  }
  throw new Error('the API server did not publish all of its OpenAPI');
}

/** The tests' server takes its version from the environment, so each version gets a process. */
export function serverTables(minor: number, script: string): Tables {
  const env = { ...process.env, KUBE_VERSION: `1.${minor}`, KUBEBUILDER_ASSETS: '' };
  const args = [...process.execArgv, script, '--print'];
  const output = execFileSync(process.execPath, args, { env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
  // Installing the server may print too.
  return JSON.parse(output.slice(output.lastIndexOf('\n') + 1)) as Tables;
}

export async function newServer(): Promise<Server> {
  const support = join(__dirname, '..', '..', 'test', 'cluster', 'support', 'api-server.ts');
  const { ApiServer } = (await import(support)) as { ApiServer: new () => Server };
  return new ApiServer();
}

export async function printTables(): Promise<void> {
  const server = await newServer();
  try {
    await server.start();
    process.stdout.write(`\n${JSON.stringify(condense(await download(server)))}`);
  } finally {
    await server.stop();
  }
}
