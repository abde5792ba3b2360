import type { RenderedCluster, RenderedRelease } from './collect';
import { throwIfAny, type Problem } from './errors';

/** A release in its place in the order. */
export interface OrderedRelease extends RenderedRelease {
  /** The names of the releases that must be ready first. */
  readonly after: readonly string[];
}

/** Puts each release after those that it needs. */
export function orderReleases({ cluster, releases }: RenderedCluster): OrderedRelease[] {
  const problems: Problem[] = [];
  const ordered = new Map<RenderedRelease, OrderedRelease>();

  function prerequisites({ chart, declared }: RenderedRelease): RenderedRelease[] {
    const required = [...(declared?.requires ?? [])].flatMap((capability) => {
      const providers = releases.filter((other) => other.declared?.provides.has(capability));
      if (providers.length === 0 && !cluster.facts.provides.includes(capability)) {
        const message = `requires ${capability}. Add a release that provides it, or list it in the cluster's "provides".`;
        problems.push({ where: chart.node.path, message });
      }
      return providers;
    });
    return [...required, ...releases.filter((other) => declared?.dependencies.has(other.chart))];
  }

  function place(release: RenderedRelease, trail: readonly RenderedRelease[]): void {
    if (ordered.has(release)) return;
    if (trail.includes(release)) {
      const cycle = [...trail.slice(trail.indexOf(release)), release].map(({ name }) => name).join(' -> ');
      problems.push({ where: cluster.node.path, message: `releases wait for each other: ${cycle}. Remove one link.` });
      return;
    }
    const first = prerequisites(release);
    for (const other of first) place(other, [...trail, release]);
    ordered.set(release, { ...release, after: [...new Set(first.map(({ name }) => name))] });
  }

  for (const release of releases) place(release, []);
  throwIfAny(problems);
  return [...ordered.values()];
}
