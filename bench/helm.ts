/** Helm's side: scratch copies of the original charts, changed just enough to render without a cluster. */
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { binary } from '../test/cluster/support/binaries';
import { sample, type Work } from './measure';
import { GROUNDWORK, synth } from './project';

/** What the Kube-OVN chart reads from a ConfigMap of Cozystack. */
const RANGES = `(dict "data" (dict "ipv4-pod-cidr" "10.244.0.0/16" "ipv4-pod-gateway" "10.244.0.1"
  "ipv4-svc-cidr" "10.96.0.0/16" "ipv4-join-cidr" "100.64.0.0/16"))`;

function copyChart(charts: string, name: string, to: string): void {
  const from = join(charts, name);
  if (!existsSync(join(from, 'Chart.yaml')))
    throw new Error(`${from} is no chart. See docs/contributing/performance.md.`);
  cpSync(from, to, { recursive: true, dereference: true });
}

function replaceIn(file: string, old: RegExp, replacement: string): void {
  const text = readFileSync(file, 'utf8');
  if (!old.test(text))
    throw new Error(`${file} has no ${String(old)}. Use the version that docs/contributing/performance.md names.`);
  writeFileSync(file, text.replace(old, replacement));
}

function template(release: string, ...args: string[]): string[] {
  return [binary('helm'), 'template', release, ...args, '--kube-version', 'v1.33.4', '--include-crds'];
}

/** `helm template` on the four charts of programs/base-layer.ts, in turn. */
export function helmBaseLayer(scratch: string, charts: string): Work {
  const cwd = mkdtempSync(join(scratch, 'helm-'));
  for (const name of ['cilium', 'kube-ovn', 'kruise', 'etcd-operator']) copyChart(charts, name, join(cwd, name));
  for (const name of ['controller-deploy.yaml', 'ovncni-ds.yaml']) {
    replaceIn(join(cwd, 'kube-ovn', 'templates', name), /lookup "v1" "ConfigMap" "cozy-system" "cozystack"/, RANGES);
  }
  const commands = [
    template('cilium', 'cilium', '-f', 'cilium/values-talos.yaml', '-f', 'cilium/values-kubeovn.yaml'),
    template('kube-ovn', 'kube-ovn', '--set-literal', 'MASTER_NODES=192.0.2.11,192.0.2.12,192.0.2.13'),
    template('kruise', 'kruise'),
    template('etcd-operator', 'etcd-operator'),
  ];
  // Like our side, it has run before.
  sample({ cwd, commands });
  return { cwd, commands };
}

/** Public charts, with the least values that give each its CRDs and no random Secret. */
const PUBLIC_CHARTS = {
  'kube-prometheus-stack': { grafana: { admin: { existingSecret: 'grafana-admin' } } },
  'cert-manager': { crds: { enabled: true } },
  'cloudnative-pg': {},
  'ingress-nginx': {},
  longhorn: {},
};

/** Synthesis of five charts that it has rendered before, and `helm template` on them in turn. */
export function publicCharts(scratch: string, charts: string): [ours: Work, other: Work] {
  const ours = synth(scratch, 'charts', 1, { GROUNDWORK_HELM: binary('helm') }, (cwd) => {
    for (const [name, values] of Object.entries(PUBLIC_CHARTS)) {
      copyChart(charts, name, join(cwd, 'charts', name));
      writeFileSync(join(cwd, `${name}.json`), JSON.stringify(values));
    }
  });
  return [ours, templateEach(ours.cwd, PUBLIC_CHARTS)];
}

const CONVERTED_CHARTS = {
  'cert-manager': PUBLIC_CHARTS['cert-manager'],
  'cloudnative-pg': {},
  'external-dns': { policy: 'sync' },
  'ingress-nginx': {},
  'kube-state-metrics': {},
  longhorn: {},
  'metrics-server': {},
  podinfo: {},
  traefik: {},
  vault: {},
};

/** Synthesis of ten converted charts, and `helm template` on their originals in turn. */
export function convertedCharts(scratch: string, corpus: string): [ours: Work, other: Work] {
  const ours = synth(scratch, 'converted', 1, {}, (cwd) => {
    for (const [name, values] of Object.entries(CONVERTED_CHARTS)) {
      copyChart(corpus, name, join(cwd, 'charts', name));
      writeFileSync(join(cwd, `${name}.json`), JSON.stringify(values));
      const flags = ['-o', `lib/${name}`, '--name', 'Converted', '-f', `${name}.json`];
      const commands = [[...GROUNDWORK, 'convert', `charts/${name}`, ...flags]];
      sample({ cwd, commands, env: { GROUNDWORK_HELM: binary('helm') } });
    }
  });
  return [ours, templateEach(ours.cwd, CONVERTED_CHARTS)];
}

function templateEach(cwd: string, charts: object): Work {
  const commands = Object.keys(charts).map((name) =>
    template(name, `charts/${name}`, '--namespace', name, '-f', `${name}.json`),
  );
  return { cwd, commands };
}

/** `check` of what each chart of a folder gives by default, without its CRDs. Some have findings. */
export function checkCorpus(scratch: string, corpus: string): Work {
  const cwd = mkdtempSync(join(scratch, 'corpus-'));
  mkdirSync(join(cwd, 'rendered'));
  for (const name of readdirSync(corpus).filter((entry) => existsSync(join(corpus, entry, 'Chart.yaml')))) {
    const values = [join(corpus, `${name}.values.yaml`)].filter(existsSync).map((file) => `--values=${file}`);
    // A chart's schema may refer to an address, which Helm would fetch.
    const flags = [`--namespace=${name}`, '--kube-version=v1.33.4', '--skip-schema-validation'];
    const args = ['template', name, join(corpus, name), ...flags, ...values];
    const documents = execFileSync(binary('helm'), args, { encoding: 'utf8', maxBuffer: Infinity }).split(/^---$/m);
    const kept = documents.filter((text) => !/^kind: "?CustomResourceDefinition/m.test(text));
    writeFileSync(join(cwd, 'rendered', `${name}.yaml`), kept.join('---'));
  }
  return { cwd, commands: [[...GROUNDWORK, 'check', 'rendered']], status: [0, 1] };
}

/** One chart that depends on the tenant chart under an alias for each tenant of programs/tenants.ts. */
export function helmTenants(scratch: string, charts: string, size: number): Work {
  const cwd = mkdtempSync(join(scratch, 'helm-'));
  const tenant = join(cwd, 'umbrella', 'charts', 'tenant');
  copyChart(charts, 'tenant', tenant);
  replaceIn(join(tenant, 'templates', 'namespace.yaml'), /lookup "v1" .*Namespace/, 'dict "metadata" (dict "uid" "0")');
  // Subcharts share one release name, so the alias names the tenant.
  replaceIn(join(tenant, 'templates', '_helpers.tpl'), /\.Release\.Name\b/g, '.Chart.Name');
  // Synthesis builds no delete hooks, so Helm is spared them too.
  rmSync(join(tenant, 'templates', 'cleanup-job.yaml'));

  const aliases = Array.from({ length: size }, (_, index) => `tenant-t${index}`);
  const dependencies = aliases.map((alias) => ({ name: 'tenant', version: '*', alias }));
  const values = { resourceQuotas: { cpu: 20, memory: '64Gi' }, _cluster: {}, _namespace: { host: 'example.org' } };
  const write = (name: string, json: object): void => writeFileSync(join(cwd, 'umbrella', name), JSON.stringify(json));
  write('Chart.yaml', { apiVersion: 'v2', name: 'umbrella', version: '0.0.0', dependencies });
  write('values.yaml', Object.fromEntries(aliases.map((alias) => [alias, values])));
  return { cwd, commands: [template('tenants', 'umbrella', '--namespace', 'tenant-root')] };
}
