import { compareText } from '../kube/json';
import type { RenderedCluster, RenderedRelease } from './collect';
import { throwIfAny, type Problem } from './errors';
import { linkCapabilities, linkDependencies, providersIn } from './order/declared';
import { Guards } from './order/guards';
import { linkHelmReleases, linkKinds, linkNamespaces, linkNetwork, linkWebhooks } from './order/inferred';
import { Links } from './order/links';
import { stagesOf, type Stage } from './order/stages';
import { sortTopologically } from './order/topology';

/** A release in its place in the order. Its objects are in the order in which they apply. */
export interface OrderedRelease extends RenderedRelease {
  /** The releases that must be ready first, by name, each with the reason. */
  readonly after: ReadonlyMap<string, string>;
  /** The length of the longest chain that it waits for. Releases of one wave can be applied together. */
  readonly wave: number;
  /** Its objects again, split where one part must be ready before the next is applied. */
  readonly stages: readonly Stage[];
}

export interface Order {
  readonly releases: OrderedRelease[];
  readonly warnings: Problem[];
}

const MAX_LINKS_SHOWN = 12;

/** Puts each release after those that it needs. The order in which they were constructed plays no part. */
export function orderReleases({ cluster, releases: constructed }: RenderedCluster): Order {
  const releases = constructed.toSorted((a, b) => compareText(a.name, b.name));
  const rendered = { cluster, releases };
  const providers = providersIn(releases);
  const cnis = providers.get('cni') ?? [];
  const guards = new Guards(releases);

  // The weaker a kind of link, the later it comes here, since it gives way to those before it.
  const links = new Links();
  const problems = [...linkCapabilities(rendered, providers, links), ...linkDependencies(rendered, links)];
  linkHelmReleases(releases, links);
  linkNamespaces(rendered, links);
  linkKinds(releases, providers, links);
  const warnings = linkNetwork(releases, cnis, links);
  linkWebhooks(releases, guards, links);

  const { order, cycles } = sortTopologically(releases, (release) => links.of(release).keys());
  for (const cycle of cycles) problems.push({ where: cluster.node.path, message: describeCycle(cycle, links) });

  const placed = new Map<RenderedRelease, OrderedRelease>();
  for (const release of order) {
    const first = [...links.of(release)].sort(([a], [b]) => compareText(a.name, b.name));
    const stages = stagesOf(release, guards, problems);
    placed.set(release, {
      ...release,
      objects: stages.flatMap(({ objects }) => objects),
      after: new Map(first.map(([{ name }, reason]) => [name, reason])),
      wave: first.reduce((wave, [other]) => Math.max(wave, (placed.get(other)?.wave ?? 0) + 1), 0),
      stages,
    });
  }
  throwIfAny(problems);

  // The network goes before all that can wait, so that a prefix of the order bootstraps a cluster.
  const network = new Set([...links.closure(cnis)].map(({ name }) => name));
  const turn = ({ name }: OrderedRelease): number => (network.has(name) ? 0 : 1);
  const sorted = [...placed.values()].sort(
    (a, b) => turn(a) - turn(b) || a.wave - b.wave || compareText(a.name, b.name),
  );
  return { releases: sorted, warnings };
}

function describeCycle(cycle: readonly RenderedRelease[], links: Links): string {
  const steps = cycle.slice(0, MAX_LINKS_SHOWN).flatMap((release, index) => {
    const next = cycle[(index + 1) % cycle.length];
    return next ? `${release.name} for ${next.name} (it ${links.of(release).get(next)})` : [];
  });
  const rest = cycle.length > steps.length ? `, and ${cycle.length - steps.length} more` : '';
  return `releases wait for each other: ${steps.join(', ')}${rest}. Remove one link, or move what is waited for into a release of its own.`;
}
