export const BUNDLES = ['paas-full', 'paas-hosted', 'distro-full', 'distro-hosted'] as const;
/** `paas` bundles have the dashboard and the API; `full` ones bring the network and storage. */
export type CozystackBundle = (typeof BUNDLES)[number];

type Bundles = readonly CozystackBundle[];

export const PAAS: Bundles = ['paas-full', 'paas-hosted'];
export const DISTRO: Bundles = ['distro-full', 'distro-hosted'];
export const FULL: Bundles = ['paas-full', 'distro-full'];
export const WITH_APPLICATIONS: Bundles = [...PAAS, 'distro-full'];

/** The root tenant's release, which every bundle has, and its namespace. */
export const ROOT_TENANT = 'tenant-root';
