import { env, imageFor, type Release } from '../../kit';
import type { Container } from '../../kube/k8s';
import type { KruiseConfig } from './props';
import { versions } from './versions';

/** The image of both programs. */
export function programImage(release: Release, { version, image }: KruiseConfig): string {
  return imageFor(release, versions.get(version).images.manager, image);
}

/** What the containers of the manager and the daemon have in common. */
export function program(
  release: Release,
  config: KruiseConfig,
  { env: variables = [], securityContext, ...container }: Container,
): Container {
  return {
    ...container,
    image: programImage(release, config),
    imagePullPolicy: 'Always',
    env: [...env({ KUBE_CACHE_MUTATION_DETECTOR: config.detectCacheMutations || undefined }), ...variables],
    securityContext: {
      // The lower-case `all` is the chart's. Another spelling would restart the pods of whoever switches.
      capabilities: { drop: ['all'], add: ['NET_BIND_SERVICE'] },
      allowPrivilegeEscalation: false,
      ...securityContext,
    },
  };
}
