import type { Image } from '../../kit';

/** The builds that Cozystack v0.41.11 pins. */
export const images = {
  server: {
    repository: 'ghcr.io/cozystack/cozystack/piraeus-server',
    tag: '1.32.3',
    digest: 'sha256:18fac1ac740ce64c1dfb31b5ab36b6d008af8d9a70aedd451b32a726c79ca794',
  },
  csi: {
    repository: 'ghcr.io/cozystack/cozystack/linstor-csi',
    tag: 'v1.10.5',
    digest: 'sha256:50ab1ab0210d4e7ebfca311f445bb764516db5ddb63fc6d28536b28622eee753',
  },
} satisfies Record<string, Image>;
