import type { Image } from '../../kube/image';

const VERSION = '1.18.6';

export const images = {
  agent: {
    repository: 'ghcr.io/cozystack/cozystack/cilium',
    tag: VERSION,
    digest: 'sha256:4f4585f8adc3b8becd15d3999f3900a4d3d650f2ab7f85ca8c661f3807113d01',
  },
  operator: {
    repository: 'quay.io/cilium/operator-generic',
    tag: `v${VERSION}`,
    digest: 'sha256:34a827ce9ed021c8adf8f0feca131f53b3c54a3ef529053d871d0347ec4d69af',
  },
} satisfies Record<string, Image>;
