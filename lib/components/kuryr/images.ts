import type { Image } from '../../kit';

export const images = {
  // The role pins neither of these two.
  controller: { repository: 'kuryr/controller', tag: 'latest' },
  cni: { repository: 'kuryr/cni', tag: 'latest' },
  node: { repository: 'docker.io/openshift/origin-node', tag: 'v3.11' },
} satisfies Record<string, Image>;
