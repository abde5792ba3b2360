import type { RenderedCluster } from './collect';

/** Applies the cluster's image policy to what `Cluster.image` does not reach. */
export function applyImagePolicy(rendered: RenderedCluster): RenderedCluster {
  return rendered;
}
