import type { RenderedRelease } from '../collect';
import { closureOf } from './topology';

const NONE: ReadonlyMap<RenderedRelease, string> = new Map();

/** Which release waits for which, and why. A reason completes "a waits for b: it ...". The first one given stays. */
export class Links {
  private readonly reasons = new Map<RenderedRelease, Map<RenderedRelease, string>>();

  /** The releases that one waits for directly, with the reason for each. */
  of(release: RenderedRelease): ReadonlyMap<RenderedRelease, string> {
    return this.reasons.get(release) ?? NONE;
  }

  /** Some releases, and all that they wait for. */
  closure(releases: Iterable<RenderedRelease>): Set<RenderedRelease> {
    return closureOf(releases, (release) => this.of(release).keys());
  }

  /** A link without which the release cannot be applied. If it closes a cycle, that is an error. */
  need(release: RenderedRelease, first: RenderedRelease, reason: string): void {
    if (release === first || this.of(release).has(first)) return;
    this.reasons.set(release, (this.reasons.get(release) ?? new Map<RenderedRelease, string>()).set(first, reason));
  }

  /** Links that give way: a release that `first` itself waits for stays before it. */
  prefer(waiting: ReadonlyMap<RenderedRelease, string>, first: RenderedRelease): void {
    const unlinked = [...waiting].filter(([release]) => release !== first && !this.of(release).has(first));
    if (unlinked.length === 0) return;
    const earlier = this.closure([first]);
    for (const [release, reason] of unlinked) if (!earlier.has(release)) this.need(release, first, reason);
  }
}
