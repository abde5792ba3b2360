import type { Image } from '../../kube/image';

export const VERSION = '1.7.3';

export const images = {
  /** Chart 1.7.3 ships the programs of 1.7.2. The image holds the daemon too. */
  manager: { repository: 'openkruise/kruise-manager', tag: 'v1.7.2' },
  deleteHook: { repository: 'openkruise/kruise-helm-hook', tag: 'v0.1.0' },
} satisfies Record<string, Image>;
