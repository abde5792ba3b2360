/** Writes Kubernetes' default roles and bindings, as a real API server of each version makes them. */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { append } from '../lib/kube/multimap';
import type { KubeObject } from '../lib/kube/object';
import { OLDEST_MINOR } from '../lib/kube/version';
import { NEWEST_SERVER } from './schemas/server';

const FILE = join(__dirname, '..', 'lib', 'review', 'access', 'default-roles.generated.ts');
const KINDS = ['clusterroles', 'clusterrolebindings', 'roles', 'rolebindings'];

/** What this script needs of the tests' server. */
interface Server {
  start(): Promise<void>;
  stop(): Promise<void>;
  call(method: string, path: string): Promise<{ text: string }>;
}

/** Prints a line for each object, and for each rule of one. */
async function printFacts(): Promise<void> {
  const { ApiServer } = (await import(join(__dirname, '..', 'test', 'cluster', 'support', 'server.ts'))) as {
    ApiServer: new () => Server;
  };
  const server = new ApiServer();
  try {
    await server.start();
    for (const plural of KINDS) {
      const { text } = await server.call('GET', `/apis/rbac.authorization.k8s.io/v1/${plural}`);
      const list = JSON.parse(text) as { kind: string; items: KubeObject[] };
      for (const { metadata, rules, ...fields } of list.items) {
        const key = [list.kind.replace(/List$/, ''), metadata.namespace ?? '', metadata.name].join('/');
        const { 'kubernetes.io/bootstrapping': _, ...labels } = metadata.labels ?? {};
        const head = { ...(Object.keys(labels).length > 0 && { labels }), ...fields };
        for (const part of [head, ...((rules ?? []) as object[])])
          console.log(`fact ${JSON.stringify(key)}, ${JSON.stringify(part)}`);
      }
    }
  } finally {
    await server.stop();
  }
}

function write(): void {
  const minorsOf = new Map<string, number[]>();
  for (let minor = OLDEST_MINOR; minor <= NEWEST_SERVER; minor++) {
    // The tests' server takes its version from the environment, so each version gets a process.
    const env = { ...process.env, KUBE_VERSION: `1.${minor}`, KUBEBUILDER_ASSETS: '' };
    const output = execFileSync(process.execPath, [...process.execArgv, __filename, '--print'], {
      env,
      encoding: 'utf8',
    });
    for (const fact of new Set(output.match(/(?<=^fact ).*/gm))) append(minorsOf, fact, minor);
  }
  const lines = [...minorsOf].sort().flatMap(([fact, minors]) =>
    minors
      .filter((minor) => !minors.includes(minor - 1))
      .map((first) => {
        const last = minors.find((minor) => minor >= first && !minors.includes(minor + 1));
        return `  [${fact}, ${first}${last === NEWEST_SERVER ? '' : `, ${last}`}],`;
      }),
  );
  const head = [
    '// Written by scripts/default-roles.ts.',
    "import type { Fact } from './default-facts';",
    '',
    'export const SERVED_FACTS: readonly Fact[] = [',
  ];
  writeFileSync(FILE, `${[...head, ...lines, '];'].join('\n')}\n`);
}

if (process.argv.includes('--print')) void printFacts();
else write();
