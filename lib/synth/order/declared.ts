/** The links that releases state: capabilities and dependencies. */
import type { ClusterFacts } from '../../core/cluster-props';
import { nearest, type Problem } from '../../kube/errors';
import { productOf, type Capability } from '../../kube/ecosystem/products';
import { append } from '../../kube/multimap';
import type { PlainRelease } from '../model';
import type { Links } from './links';

export type Providers = ReadonlyMap<Capability, readonly PlainRelease[]>;

export function providersIn(releases: readonly PlainRelease[]): Providers {
  const providers = new Map<Capability, PlainRelease[]>();
  for (const release of releases)
    for (const name of new Set(release.declared.provides)) append(providers, name, release);
  return providers;
}

/** What the cluster has without any release, with the way to take that statement back. */
export function givenTo(facts: ClusterFacts): Map<Capability, string> {
  const traits = facts.distribution;
  const given = new Map<Capability, string>();
  for (const name of facts.provides) given.set(name, `the cluster's "provides" lists. Take it off that list`);
  for (const name of facts.provides) {
    for (const other of productOf(name).brings ?? [])
      given.set(other, `${name} brings. Take ${name} off the cluster's "provides"`);
  }
  const ofTool = { kubectl: undefined, flux: 'flux', 'argo-cd': 'argoproj.io' }[facts.delivery.tool];
  if (ofTool) given.set(ofTool, "the cluster's delivery brings. Choose another tool");
  if (traits?.bringsNetwork) given.set('cni', `the distribution "${traits.name}" brings. State another distribution`);
  return given;
}

/** Links each release to the providers of what it requires, and reports what is missing or clashes. */
export function linkCapabilities(
  releases: readonly PlainRelease[],
  facts: ClusterFacts,
  providers: Providers,
  links: Links,
): Problem[] {
  const given = givenTo(facts);
  const problems: Problem[] = [];
  const clashes = new Set<string>();

  for (const release of releases) {
    const { requires, expects, conflicts } = release.declared;
    const report = (message: string): number => problems.push({ where: release.path, message });

    for (const name of requires) {
      for (const provider of providers.get(name) ?? []) links.need(release, provider, `requires ${name}`);
    }
    for (const name of new Set([...requires, ...expects])) {
      if (!providers.has(name) && !given.has(name)) report(missing(name, [...providers.keys(), ...given.keys()]));
    }
    for (const name of new Set(conflicts)) {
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

function clash(name: Capability, release: PlainRelease, other: PlainRelease): string {
  const wayOut = (one: PlainRelease, another: PlainRelease): string | undefined =>
    one.declared.reconciliations.find(({ capability }) => another.declared.provides.includes(capability))?.how;
  const how = wayOut(release, other) ?? wayOut(other, release);
  return `conflicts with ${name}, which ${other.path} provides. Remove ${release.name} or ${other.name}${how ? `, or ${how}` : ''}.`;
}

export function linkDependencies(releases: readonly PlainRelease[], links: Links): void {
  const byName = new Map(releases.map((release) => [release.name, release]));
  for (const release of releases) {
    for (const name of release.dependsOn) {
      const first = byName.get(name);
      if (first) links.need(release, first, 'depends on it');
    }
  }
}

/** These links give way, since a release does not know who will provide what it follows. */
export function linkFollowers(releases: readonly PlainRelease[], providers: Providers, links: Links): void {
  const followers = new Map<Capability, PlainRelease[]>();
  for (const release of releases) for (const name of release.declared.follows) append(followers, name, release);
  for (const [name, waiting] of followers) {
    const reasons = new Map(waiting.map((release) => [release, `needs ${name}`]));
    for (const provider of providers.get(name) ?? []) links.prefer(reasons, provider);
  }
}
