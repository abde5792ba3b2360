/** The links that releases state: capabilities, `dependsOn`, and cdk8s's own dependencies. */
import { Chart } from 'cdk8s';
import type { IConstruct } from 'constructs';
import { append } from '../../kube/multimap';
import type { Capability } from '../capability';
import type { Cluster } from '../cluster';
import type { RenderedCluster, RenderedRelease } from '../collect';
import { nearest, type Problem } from '../errors';
import type { Links } from './links';

export type Providers = ReadonlyMap<Capability, readonly RenderedRelease[]>;

export function providersIn(releases: readonly RenderedRelease[]): Providers {
  const providers = new Map<Capability, RenderedRelease[]>();
  for (const release of releases) for (const name of release.declared?.provides ?? []) append(providers, name, release);
  return providers;
}

/** What the cluster has without any release, with the way to take that statement back. */
export function givenTo({ facts, traits }: Cluster): Map<Capability, string> {
  const given = new Map<Capability, string>();
  for (const name of facts.provides) given.set(name, `the cluster's "provides" lists. Take it off that list`);
  if (given.has('cozystack')) given.set('flux', `Cozystack brings. Take cozystack off the cluster's "provides"`);
  const ofTool = { kubectl: undefined, flux: 'flux', 'argo-cd': 'argoproj.io' }[facts.delivery.tool];
  if (ofTool) given.set(ofTool, "the cluster's delivery brings. Choose another tool");
  if (traits?.bringsNetwork) given.set('cni', `the distribution "${traits.name}" brings. State another distribution`);
  return given;
}

/** Links each release to the providers of what it requires, and reports what is missing or clashes. */
export function linkCapabilities(
  { cluster, releases }: RenderedCluster,
  providers: Providers,
  links: Links,
): Problem[] {
  const given = givenTo(cluster);
  const problems: Problem[] = [];
  const clashes = new Set<string>();

  for (const release of releases) {
    if (!release.declared) continue;
    const { requires, expects, conflicts } = release.declared;
    const report = (message: string): number => problems.push({ where: release.chart.node.path, message });

    for (const name of requires) {
      for (const provider of providers.get(name) ?? []) links.need(release, provider, `requires ${name}`);
    }
    for (const name of new Set([...requires, ...expects])) {
      if (!providers.has(name) && !given.has(name)) report(missing(name, [...providers.keys(), ...given.keys()]));
    }
    for (const name of conflicts) {
      const outside = given.get(name);
      if (outside) report(`conflicts with ${name}, which ${outside}, or remove the release ${release.name}.`);
      const other = providers.get(name)?.find((provider) => provider !== release);
      if (!other || clashes.has(`${other.name} ${release.name}`)) continue;
      clashes.add(`${release.name} ${other.name}`);
      report(clash(name, release, other));
    }
  }
  return problems;
}

function missing(name: Capability, known: readonly Capability[]): string {
  const guess = nearest(name, known);
  return (
    `requires ${name}, which nothing provides${guess === undefined ? '' : ` (the nearest is "${guess}")`}. ` +
    `Add a release that provides it, such as a HelmChart, or list it in the cluster's "provides".`
  );
}

function clash(name: Capability, release: RenderedRelease, other: RenderedRelease): string {
  const chainable = ['cilium', 'kube-ovn'].every((cni) =>
    [release, other].some((one) => one.declared?.provides.has(cni)),
  );
  const chain = chainable ? `, or chain the two with the cluster's "network: { chained: true }"` : '';
  return `conflicts with ${name}, which ${other.chart.node.path} provides. Remove ${release.name} or ${other.name}${chain}.`;
}

/** Links what `dependsOn` and `addDependency` name, and each step of an upgrade to the release around it. */
export function linkDependencies({ cluster, releases }: RenderedCluster, links: Links): Problem[] {
  const byChart = new Map<IConstruct, RenderedRelease>(releases.map((release) => [release.chart, release]));
  const problems: Problem[] = [];

  /** The release that a construct is, or is part of. One that only groups charts stands for them all. */
  const releasesOf = (construct: IConstruct): (RenderedRelease | undefined)[] => {
    const chart = chartAround(construct);
    const charts = chart ? [chart] : construct.node.findAll().filter((child) => Chart.isChart(child));
    return charts.map((one) => byChart.get(one));
  };
  const link = (construct: IConstruct, dependency: IConstruct): void => {
    for (const first of releasesOf(dependency)) {
      if (first) {
        for (const release of releasesOf(construct)) if (release) links.need(release, first, 'depends on it');
        continue;
      }
      const message = `depends on ${dependency.node.path}, which is not in the cluster ${cluster.name}. Remove that dependency.`;
      problems.push({ where: construct.node.path, message });
      return;
    }
  };

  for (const release of releases) {
    const { chart, declared } = release;
    const around = declared?.upgradeStep && chart.node.scope && chartAround(chart.node.scope);
    const parent = around && byChart.get(around);
    if (parent) links.need(release, parent, 'is a step of its upgrade');
    for (const dependency of declared?.dependencies ?? []) link(chart, dependency);
  }
  for (const construct of cluster.node.findAll()) {
    for (const dependency of construct.node.dependencies) link(construct, dependency);
  }
  return problems;
}

function chartAround(construct: IConstruct): Chart | undefined {
  let scope: IConstruct | undefined = construct;
  while (scope && !Chart.isChart(scope)) scope = scope.node.scope;
  return scope;
}
