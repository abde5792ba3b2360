import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { delimiter, dirname, join, relative } from 'node:path';
import { valueAt } from '../../../lib/kube/json';
import { identityOf, podTemplateOf, type KubeObject } from '../../../lib/kube/object';
import { tempFolder, writeFiles } from '../../support/cli';
import { binary } from './binaries';
import { parseObjects } from './foreign';
import type { ApiServer } from './api-server';

export function kustomizeBuild(folder: string) {
  return parseObjects(execFileSync(binary('kustomize'), ['build', folder], { encoding: 'utf8', maxBuffer: 2 ** 28 }));
}

/** The folder that a Kustomization or an Application points at. */
export const pathOf = (owner: KubeObject) =>
  valueAt(owner, owner.kind === 'Kustomization' ? ['spec', 'path'] : ['spec', 'source', 'path']) as string | undefined;

/** What a Kustomization or an Application would apply: its path with its patches, less what Flux is told to skip. */
export function appliedBy(owner: KubeObject, repository: string) {
  const folder = tempFolder();
  const resources = [relative(folder, join(repository, pathOf(owner)!))];
  writeFiles(folder, {
    'kustomization.yaml': JSON.stringify({ resources, patches: valueAt(owner, ['spec', 'patches']) }),
  });
  return kustomizeBuild(folder).filter(
    ({ metadata }) => metadata.annotations?.['kustomize.toolkit.fluxcd.io/ssa'] !== 'Ignore',
  );
}

function scriptOptions(server: ApiServer) {
  const PATH = [dirname(binary('kubectl')), dirname(binary('sops')), process.env.PATH].join(delimiter);
  return { env: { ...server.env, PATH }, encoding: 'utf8', maxBuffer: 2 ** 26 } as const;
}

/** Runs the apply.sh of a cluster's folder against a server. */
export function runApply(server: ApiServer, folder: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync('sh', [join(folder, 'apply.sh'), ...args], scriptOptions(server));
  return { status, stdout, stderr };
}

/** The same, while this process goes on playing the nodes. */
export function startApply(server: ApiServer, folder: string, ...args: string[]) {
  return new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile('sh', [join(folder, 'apply.sh'), ...args], scriptOptions(server), (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
}

/** The stored form of some objects, by identity. */
export function stored(server: ApiServer, objects: KubeObject[]): Record<string, KubeObject> {
  const items = objects.map(({ apiVersion, kind, metadata }) => ({ apiVersion, kind, metadata }));
  const list = JSON.stringify({ apiVersion: 'v1', kind: 'List', items });
  const answer = JSON.parse(server.kubectl(['get', '-f', '-', '-o', 'json'], list).stdout);
  return Object.fromEntries((answer.items ?? [answer]).map((item: KubeObject) => [identityOf(item), item]));
}

/** Asks the server whether it would admit a workload's pod, as the workload's controller would make it. */
export async function admitPod(server: ApiServer, workload: KubeObject) {
  const { metadata, spec } = podTemplateOf(workload)!;
  const namespace = `/api/v1/namespaces/${workload.metadata.namespace ?? 'default'}`;
  // No controller makes the default account here. One that exists stays as it is.
  await server.call('POST', `${namespace}/serviceaccounts`, {
    metadata: { name: spec!.serviceAccountName ?? 'default' },
  });
  const claims = (valueAt(workload, ['spec', 'volumeClaimTemplates']) ?? []) as KubeObject[];
  const volumes = claims.map(({ metadata: { name } }) => ({ name, persistentVolumeClaim: { claimName: name } }));
  const pod = {
    metadata: { ...metadata, name: 'probe' },
    spec: { ...spec, volumes: [...(spec!.volumes ?? []), ...volumes] },
  };
  const { status, text } = await server.call('POST', `${namespace}/pods?dryRun=All`, pod);
  return status === 201 ? 'admitted' : (JSON.parse(text).message as string);
}

/** Gives Flux's objects a status, as its controllers do at once. Without one, the next write stores the CRD's default. */
export function actAsFlux(server: ApiServer, objects: KubeObject[]) {
  const items = objects
    .filter(({ apiVersion }) => apiVersion.includes('.toolkit.fluxcd.io/'))
    .map(({ apiVersion, kind, metadata: { name, namespace } }) => ({
      apiVersion,
      kind,
      metadata: { name, namespace },
    }));
  if (items.length === 0) return;
  const patch = [
    'patch',
    '-f',
    '-',
    '--subresource=status',
    '--type=merge',
    '-p',
    '{"status":{"observedGeneration":1}}',
  ];
  expect(server.kubectl(patch, JSON.stringify({ apiVersion: 'v1', kind: 'List', items }))).toMatchObject({ status: 0 });
}
