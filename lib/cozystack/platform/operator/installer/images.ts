import type { Image } from '../../../../kit';

export const images = {
  operator: {
    repository: 'ghcr.io/cozystack/cozystack/cozystack-operator',
    tag: 'v1.0.0-alpha.2',
    digest: 'sha256:5bd4c8bb7bddb9e32555ef72ee3a04b5d8e0f488d7dce904ac2d7c9e0706debf',
  },
  /** Not a container: the artifact that holds the platform's charts. */
  packages: {
    repository: 'ghcr.io/cozystack/cozystack/cozystack-packages',
    digest: 'sha256:1b860c13b99da6fde37f2af3a5375aca234200836e2fa39a839ac30fa237962e',
  },
} satisfies Record<string, Image>;

/** The first artifact whose charts have the generic variant. */
export const FIRST_GENERIC = {
  release: 'v1.0.0-beta.2',
  digest: 'sha256:f59e562f2c91446117773ad457251d567706ea2964251a2b0acc65060fd1f3bc',
};
