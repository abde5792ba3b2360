import { Construct } from 'constructs';
import { App, Cluster, HelmChart, Release, Tenant, type ClusterProps } from '../../lib';
import { openSides } from '../../lib/cli/sides';
import { compareSides, hasDifferences, reportOn, toText } from '../../lib/review/diff';
import { filesOf, pods } from '../delivery/support';
import { tempFolder } from '../support/cli';
import { diff, object } from './support';

type Delivery = ClusterProps['delivery'];
type Program = (cluster: Cluster) => unknown;

const FLUX = { tool: 'flux' } as const;
const ARGO = { tool: 'argo-cd', repository: 'https://git.example.org/clusters.git' } as const;

function synthesized(delivery: Delivery, program: Program) {
  const cluster = new Cluster(new App(), 'prod', { distribution: 'kubeadm', delivery, provides: ['cni'] });
  pods(new Release(cluster, 'base'), 'base');
  program(cluster);
  return tempFolder(Object.fromEntries(filesOf(cluster).files));
}

function change(delivery: Delivery, first: Program, second: Program, later: Delivery = delivery) {
  const [old, current] = openSides(synthesized(delivery, first), synthesized(later, second));
  const [before, after] = [old.readAll(), current.readAll()];
  return reportOn(compareSides(before, after));
}

const web: Program = (cluster) => pods(new Release(cluster, 'web'), 'web');
const nested: Program = (cluster) => pods(new Release(new Construct(cluster, 'shop'), 'web'), 'web');
const ids = ({ risks }: ReturnType<typeof change>) => risks.map(({ id }) => id);

describe.each([
  ['Flux', FLUX],
  ['Argo CD', ARGO],
])('under %s', (tool, delivery) => {
  test('a renamed release comes first, with what is deleted and how to keep the name', () => {
    const lines = toText(change(delivery, web, nested)).split('\n');
    expect(lines[0]).toMatch(/^Renamed releases/);
    expect(lines[1]).toMatch(/prod-web: the release web is renamed to shop-web\. .* release: \{ name: 'web' \}$/);
    expect(lines[2]).toBe(`  Deployment default/web: ${tool} deletes it with the release web`);
  });

  test('an object that moves is a difference, though no object changes', () => {
    const placed =
      (home: number): Program =>
      (cluster) => {
        const releases = ['a', 'b'].map((name) => new Release(cluster, name));
        for (const release of releases) pods(release, release.node.id);
        pods(releases[home]!, 'web');
      };
    const report = change(delivery, placed(0), placed(1));
    expect(hasDifferences(report)).toBe(true);
    expect(report.risks).toMatchObject([
      {
        findings: [
          { object: 'Deployment default/web', message: `moves from the release a to b, so ${tool} deletes it` },
        ],
      },
    ]);
  });

  test('a new prefix moves every object', () => {
    expect(toText(change(delivery, web, web, { ...delivery, prefix: 'eu' }))).toContain('prod-web to eu-web');
  });

  test('nothing is deleted once pruning is off, but it is in the commit that turns it off', () => {
    const off = { ...delivery, prune: false };
    expect(ids(change(off, web, nested))).not.toContain('moved');
    expect(change(off, web, () => {}).kept).toMatchObject([{ message: expect.stringContaining('pruning is off') }]);
    expect(ids(change(delivery, web, nested, off))).toContain('moved');
  });

  test('a removed tenant comes first, with the command that finishes it', () => {
    const tenant: Program = (cluster) => new Tenant(cluster, 'acme', { quota: { cpu: 1 } });
    expect(toText(change(delivery, tenant, () => {}))).toMatch(
      /^Tenants that are removed\n {2}Namespace tenant-acme: .* without isolation\. .* kubectl delete namespace tenant-acme\n/,
    );
  });
});

test('a change of tool moves nothing', () => {
  expect(ids(change(FLUX, web, web, ARGO))).not.toContain('moved');
});

test('a tenant is known under any name, and a component with a policy is none', () => {
  const kept = { annotations: { 'kustomize.toolkit.fluxcd.io/prune': 'disabled' } };
  const fenced = [object('v1', 'Namespace', 'ns', {}, kept), object('networking.k8s.io/v1', 'NetworkPolicy', 'deny')];
  expect(ids(diff(fenced, []))[0]).toBe('tenant-removed');
  expect(ids(diff(object('rbac.authorization.k8s.io/v1', 'RoleBinding', 'search-super-admin'), []))[0]).toBe(
    'tenant-removed',
  );
  expect(ids(diff([...fenced, object('apps/v1', 'Deployment', 'operator')], []))).not.toContain('tenant-removed');
});

test('a removed HelmChart keeps running under Argo CD, and is uninstalled under Flux', () => {
  const chart: Program = (cluster) =>
    new HelmChart(cluster, 'web', {
      repository: 'https://charts.example.org',
      chart: 'web',
      version: '1.0.0',
      namespace: 'default',
    });
  expect(ids(change(ARGO, chart, () => {}))[0]).toBe('orphaned-chart');
  expect(ids(change(FLUX, chart, () => {}))[0]).toBe('uninstall');
});
