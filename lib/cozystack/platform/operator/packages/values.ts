import { isList, parseEndpoint, show, suggest, unlessEmpty, valuesReader } from '../../../../kit';
import {
  BadValue,
  commaList,
  isOn,
  orDefault,
  traitsOf,
  under,
  type Draft,
  type Row,
  type Rows,
} from '../../../../kit/values';
import { BUNDLES, PACKAGE_NAMES, PREFIX, variantFor } from './catalogue';
import { DEFAULT_API_PORT } from './networking';
import { CozystackPackages } from './packages';
import { cozystackPackagesProps, DEFAULT_NETWORK, type CozystackPackagesProps } from './props';
import { LEGACY, LOOKUP_KEYS, lookupsAsValues } from './values-lookups';
import { readMirrors } from './values-mirrors';

const ENDPOINT = 'publishing.apiServerEndpoint';

function packageNames(value: unknown): unknown {
  if (!isList(value)) return value;
  const known = PACKAGE_NAMES.map((name) => PREFIX + name);
  const faults = value
    .map(String)
    .flatMap((name) =>
      known.includes(name)
        ? []
        : `${show(name)} is not a package. ${suggest(name.startsWith(PREFIX) ? name : PREFIX + name, known)}`,
    );
  if (faults.length > 0) throw new BadValue(faults.join(' '));
  return value.map((name) => String(name).slice(PREFIX.length));
}

function unused(key: string, reason: string, defaults: Record<string, unknown>): Rows {
  const rows = Object.entries(defaults).map(([name, value]): [string, Row] => [
    name,
    { unused: reason, default: value },
  ]);
  return under(key, '', Object.fromEntries(rows));
}

/** Lets a key of the older release's ConfigMap win over the values, unless it is empty. */
function readLegacy(draft: Draft, key: string, setting: string): void {
  draft.set(setting, orDefault(draft.value(`${LEGACY}.${key}`)), `${LEGACY}.${key}`);
}

/** The endpoint has two uses, which the older ConfigMap can tell apart: Cilium's address, and that of kubeconfigs. */
function readEndpoint(draft: Draft, generic: boolean): void {
  const given = draft.value(ENDPOINT);
  const published = given === null ? '' : given;
  const legacyKey = `${LEGACY}.api-server-endpoint`;
  const key = generic && draft.value(legacyKey) ? legacyKey : ENDPOINT;
  const url = orDefault(draft.value(key));
  const before = draft.get('cluster.apiServer');

  if (typeof url === 'string' && parseEndpoint(url))
    draft.set('cluster.apiServer', generic ? withPort(draft, key, url) : url, key);
  // Only the generic variant takes the URL apart, so only there must it be one.
  else if (generic) draft.set('cluster.apiServer', url, key);
  const text = published ?? before ?? '';
  if (text !== (draft.get('cluster.apiServer') ?? '')) draft.set('publishing.apiServer', text, ENDPOINT);
}

function withPort(draft: Draft, key: string, url: string): string {
  if (/^https:\/\/[^/?#]*:\d+([/?#]|$)/.test(url)) return url;
  draft.warn(
    key,
    `${show(url)} has no port, so Cilium gets ${DEFAULT_API_PORT}, where other clients use 443. State the port.`,
  );
  return `https://${new URL(url).hostname}:${DEFAULT_API_PORT}`;
}

function finish(draft: Draft): void {
  draft.set(
    'bundles',
    BUNDLES.filter((bundle) => draft.read(`bundles.${bundle}.enabled`, isOn)),
    'bundles',
  );
  const generic = (draft.get('variant') ?? variantFor(traitsOf(draft))) === 'isp-full-generic';
  readLegacy(draft, 'root-host', 'publishing.host');
  readEndpoint(draft, generic);
  if (generic) {
    readLegacy(draft, 'ipv4-pod-cidr', 'cluster.network.pods');
    readLegacy(draft, 'ipv4-pod-gateway', 'network.gateway');
    readLegacy(draft, 'ipv4-svc-cidr', 'cluster.network.services');
    readLegacy(draft, 'ipv4-join-cidr', 'network.join');
  }
  // Two defaults of the chart differ from the props': its gateway does not follow the range, and its domain is its own.
  if (
    draft.get('network.gateway') === undefined &&
    draft.get('cluster.network.pods') &&
    !draft.options.cluster?.network?.pods
  ) {
    draft.set('network.gateway', DEFAULT_NETWORK.gateway, 'networking.podGateway');
  }
  if (draft.get('cluster.domain') === undefined) draft.set('cluster.domain', 'cozy.local', 'networking.clusterDomain');
  readMirrors(draft);
}

/** Reads the values of Cozystack's platform chart for the operator, and the ConfigMaps that it looks up. */
export const readCozystackPackagesValues = valuesReader<CozystackPackagesProps>({
  name: 'packages',
  construct: CozystackPackages,
  props: cozystackPackagesProps,
  looksUp: true,
  prepare: lookupsAsValues,
  keys: {
    ...unused('sourceRef', 'the PackageSources are not made here', {
      kind: 'OCIRepository',
      name: 'cozystack-platform',
      namespace: 'cozy-system',
      path: '/',
    }),
    ...unused('migrations', 'the migration hook is not made here', {
      enabled: false,
      image: 'ghcr.io/cozystack/cozystack/platform-migrations:latest',
      targetVersion: 24,
    }),
    ...under('bundles', '', {
      ...Object.fromEntries(BUNDLES.map((bundle) => [`${bundle}.enabled`, { finishes: ['bundles'] }])),
      'system.variant': 'variant',
      enabledPackages: { to: 'enable', read: packageNames },
      disabledPackages: { to: 'disable', read: packageNames },
    }),
    ...under('networking', 'network', {
      clusterDomain: 'cluster.domain',
      podCIDR: 'cluster.network.pods',
      podGateway: 'gateway',
      serviceCIDR: 'cluster.network.services',
      joinCIDR: 'join',
      'kubeovn.MASTER_NODES': { to: 'cluster.controlPlane', read: (value) => unlessEmpty(commaList(value)) },
    }),
    ...under('publishing', 'publishing', {
      host: 'host',
      ingressName: 'ingressClass',
      exposedServices: 'services',
      apiServerEndpoint: { finishes: ['cluster.apiServer', 'apiServer'] },
      externalIPs: 'externalIps',
      'certificates.issuerType': 'issuer',
    }),
    ...under('authentication.oidc', 'oidc', { enabled: 'enabled', keycloakExtraRedirectUri: 'extraRedirectUri' }),
    'scheduling.globalAppTopologySpreadConstraints': 'topologySpread',
    branding: 'branding',
    registries: { finishes: ['mirrors'] },
    ...under('resources', 'allocationRatios', {
      cpuAllocationRatio: 'cpu',
      memoryAllocationRatio: 'memory',
      ephemeralStorageAllocationRatio: 'ephemeralStorage',
    }),
    ...LOOKUP_KEYS,
  },
  finish,
});
