/** A Flux repository of 60 releases, each with a Kustomization, a source and a ConfigMap of its own. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { toYaml, toYamlStream } from '../lib/yaml/write';
import { binary } from '../test/cluster/support/binaries';
import { sample, type Work } from './measure';

const BIN = join(__dirname, '..', 'build', 'lib', 'cli', 'main.js');
const SIZE = 60;
const VERSION = 'v1.33.4';
/** Installed once each. */
const LARGE: Record<string, Record<string, unknown>> = {
  'kube-prometheus-stack': { grafana: { admin: { existingSecret: 'grafana-admin' } } },
  'cert-manager': { crds: { enabled: true } },
  'cloudnative-pg': {},
  'ingress-nginx': {},
  longhorn: {},
};
/** The other releases take these in turn. */
const SMALL: Record<string, Record<string, unknown>> = {
  podinfo: {},
  'kube-state-metrics': {},
  'external-dns': { policy: 'sync' },
};

interface Repository {
  readonly cwd: string;
  readonly cache: string;
  /** `flux build` and `helm template` for each release, in turn. */
  readonly byHand: Work;
  readonly groundwork: (...args: string[]) => Work;
}

function repository(scratch: string, charts: string): Repository {
  const cwd = mkdtempSync(join(scratch, 'repository-'));
  const cache = mkdtempSync(join(scratch, 'cache-'));
  const write = (path: string, text: string): void => {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  };
  const archives = new Map(
    Object.keys({ ...LARGE, ...SMALL }).map((chart) => {
      const folder = join(cache, 'charts', 'charts.example.org', chart);
      execFileSync(binary('helm'), ['package', join(charts, chart), '--version=1.0.0', `--destination=${folder}`]);
      renameSync(join(folder, `${chart}-1.0.0.tgz`), join(folder, '1.0.0.tgz'));
      return [chart, join(folder, '1.0.0.tgz')];
    }),
  );

  const small = Object.keys(SMALL);
  const commands = Array.from({ length: SIZE }, (_, index) => {
    const chart = Object.keys(LARGE)[index] ?? small[index % small.length] ?? '';
    const name = `app${index}`;
    const values = LARGE[chart] ?? { ...SMALL[chart], podAnnotations: { 'example.org/host': `${name}.\${DOMAIN}` } };
    const [file, path] = [`clusters/prod/${name}.yaml`, `./apps/${name}`];
    const object = (apiVersion: string, kind: string, fields: object): Record<string, unknown> => ({
      apiVersion,
      kind,
      metadata: { name },
      ...fields,
    });
    write(
      file,
      toYaml({
        ...object('kustomize.toolkit.fluxcd.io/v1', 'Kustomization', { metadata: { name, namespace: 'flux-system' } }),
        spec: {
          interval: '1h',
          path,
          prune: true,
          targetNamespace: name,
          sourceRef: { kind: 'GitRepository', name: 'flux-system' },
          postBuild: { substitute: { DOMAIN: 'example.org' } },
        },
      }),
    );
    const source = { interval: '1h', url: `oci://charts.example.org/${chart}`, ref: { tag: '1.0.0' } };
    write(`${path}/kustomization.yaml`, toYaml({ resources: ['objects.yaml', 'release.yaml'] }));
    write(
      `${path}/objects.yaml`,
      toYamlStream([
        object('v1', 'Namespace', {}),
        object('v1', 'ConfigMap', { metadata: { name: `${name}-notes` }, data: { domain: '${DOMAIN}' } }),
        object('source.toolkit.fluxcd.io/v1', 'OCIRepository', { spec: source }),
      ]),
    );
    const spec = { interval: '1h', chartRef: { kind: 'OCIRepository', name }, values };
    write(`${path}/release.yaml`, toYaml(object('helm.toolkit.fluxcd.io/v2', 'HelmRelease', { spec })));
    write(`values/${name}.yaml`, toYaml(values).replace('${DOMAIN}', 'example.org'));
    const rendering = [
      `--namespace=${name}`,
      `--values=values/${name}.yaml`,
      `--kube-version=${VERSION}`,
      '--include-crds',
    ];
    return [
      [binary('flux'), 'build', 'kustomization', name, `--path=${path}`, `--kustomization-file=${file}`, '--dry-run'],
      [binary('helm'), 'template', name, archives.get(chart) ?? '', ...rendering],
    ];
  }).flat();

  for (const args of [
    ['init'],
    ['add', '.'],
    ['-c', 'user.name=bench', '-c', 'user.email=bench@example.org', 'commit', '-m', 'Start'],
  ]) {
    execFileSync('git', args, { cwd, stdio: 'ignore' });
  }
  const env = {
    GROUNDWORK_CACHE: cache,
    GROUNDWORK_HELM: binary('helm'),
    PATH: [dirname(binary('kustomize')), process.env.PATH].join(delimiter),
    KUBECONFIG: '/dev/null',
  };
  return {
    cwd,
    cache,
    byHand: { cwd, env, commands },
    groundwork: (...args) => ({
      cwd,
      env,
      commands: [[process.execPath, BIN, ...args, '--offline', `--kube-version=${VERSION}`]],
    }),
  };
}

/** `check --follow` with the charts fetched and nothing else cached. */
export function checkRepository(scratch: string, charts: string): [ours: Work, other: Work] {
  const { cache, byHand, groundwork } = repository(scratch, charts);
  const prepare = (): void => rmSync(join(cache, 'results'), { recursive: true, force: true });
  return [{ ...groundwork('check', '--follow', 'clusters/prod'), prepare }, byHand];
}

/** `diff --follow` with a warm cache, after a change to one release that no earlier run has seen. */
export function diffRepository(scratch: string, charts: string): [ours: Work, other: Work] {
  const { cwd, byHand, groundwork } = repository(scratch, charts);
  const file = join(cwd, 'apps', `app${SIZE - 1}`, 'release.yaml');
  const original = readFileSync(file, 'utf8');
  let round = 0;
  const prepare = (): void => writeFileSync(file, original.replace('${DOMAIN}', `round${round++}.\${DOMAIN}`));
  const ours = { ...groundwork('diff', '--follow', 'HEAD:clusters/prod', 'clusters/prod'), status: 1, prepare };
  sample(ours);
  return [ours, byHand];
}
