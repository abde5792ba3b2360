import { compareText } from '../../kube/json';
import type { PlainCluster, PlainRelease } from '../model';
import type { Problem } from '../../kube/errors';
import { untoleratedTaints } from './bootstrap';
import { linkCompletions } from './completions';
import { linkCapabilities, linkDependencies, linkFollowers, providersIn } from './declared';
import { Guards } from './guards';
import { hookWaits, type Waits } from './hook-waits';
import { linkHelmReleases, linkKinds, linkNamespaces, linkNetwork, linkWebhooks } from './inferred';
import { Links } from './links';
import { linkNeeds } from './needs';
import { stagesOf, type Stage } from './stages';
import { sortTopologically } from './topology';
import { linkStorage } from './storage';
import { linkSteps } from './steps';

/** A release in its place in the order. Its objects are in the order in which they apply. */
export interface OrderedRelease extends PlainRelease, Waits {
  /** The releases that must be ready first, by name, each with the reason. */
  readonly after: ReadonlyMap<string, string>;
  /** The length of the longest chain that it waits for. Releases of one wave can be applied together. */
  readonly wave: number;
  /** Its objects again, split where one part must be ready before the next is applied. */
  readonly stages: readonly Stage[];
}

export interface Order {
  readonly cluster: PlainCluster<OrderedRelease>;
  /** What is missing, clashes or waits in a circle. The order is then only a best effort. */
  readonly problems: Problem[];
  readonly warnings: Problem[];
}

const MAX_LINKS_SHOWN = 12;

/** Puts each release after those that it needs. It goes by their names and links alone. */
export function orderReleases(cluster: PlainCluster): Order {
  const { facts } = cluster;
  const releases = cluster.releases.toSorted((a, b) => compareText(a.name, b.name));
  const providers = providersIn(releases);
  const cnis = providers.get('cni') ?? [];
  const guards = new Guards(releases);

  // The weaker a kind of link, the later it comes here, since it gives way to those before it.
  const links = new Links();
  const problems = linkCapabilities(releases, facts, providers, links);
  linkDependencies(releases, links);
  linkSteps(releases, links);
  linkHelmReleases(releases, links);
  linkNamespaces(releases, facts, links);
  const warnings = linkKinds(releases, providers, links);
  warnings.push(...linkNetwork(releases, cnis, links));
  linkWebhooks(releases, guards, links);
  linkFollowers(releases, providers, links);
  warnings.push(...linkStorage(releases, facts, providers, links));
  linkCompletions(releases, links);
  linkNeeds(releases, facts, links);
  warnings.push(...untoleratedTaints(cnis, links));

  const { order, cycles } = sortTopologically(releases, (release) => links.of(release).keys());
  for (const cycle of cycles) problems.push({ where: cluster.path, message: describeCycle(cycle, links) });

  const staged = new Map(order.map((release) => [release, stagesOf(release, guards, problems)]));
  const waits = hookWaits(order, links, guards, (release) => staged.get(release) ?? []);
  const placed = new Map<PlainRelease, OrderedRelease>();
  for (const release of order) {
    const first = [...links.of(release)].sort(([a], [b]) => compareText(a.name, b.name));
    const stages = staged.get(release) ?? [];
    placed.set(release, {
      ...release,
      ...waits.get(release),
      objects: stages.flatMap(({ objects }) => objects),
      after: new Map(first.map(([{ name }, reason]) => [name, reason])),
      wave: first.reduce((wave, [other]) => Math.max(wave, (placed.get(other)?.wave ?? 0) + 1), 0),
      stages,
    });
  }

  // The network goes before all that can wait, so that a prefix of the order bootstraps a cluster.
  const network = new Set([...links.closure(cnis)].map(({ name }) => name));
  const turn = ({ name }: OrderedRelease): number => (network.has(name) ? 0 : 1);
  const sorted = [...placed.values()].sort(
    (a, b) => turn(a) - turn(b) || a.wave - b.wave || compareText(a.name, b.name),
  );
  return { cluster: { ...cluster, releases: sorted }, problems, warnings };
}

function describeCycle(cycle: readonly PlainRelease[], links: Links): string {
  const steps = cycle.slice(0, MAX_LINKS_SHOWN).flatMap((release, index) => {
    const next = cycle[(index + 1) % cycle.length];
    return next ? `${release.name} for ${next.name} (it ${links.of(release).get(next)})` : [];
  });
  const rest = cycle.length > steps.length ? `, and ${cycle.length - steps.length} more` : '';
  return `releases wait for each other: ${steps.join(', ')}${rest}. Remove one link, or move what is waited for into a release of its own.`;
}
