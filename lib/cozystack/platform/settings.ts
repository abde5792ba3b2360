/** The keys of the ConfigMap `cozystack`, which every chart reads as `_cluster`. */
import { deepCopy, familyOf, unlessEmpty, type ClusterFacts, type JsonMap } from '../../kit';
import { firstHost, type Addresses } from '../network';
import { VALUES_PREFIX } from './config-map';
import type { ReleaseContext } from './definition';
import type { PlatformConfig } from './props';
import type { Entry, Selection } from './selection';

/** All that a platform's objects follow from. */
export interface Plan {
  readonly config: PlatformConfig;
  readonly facts: ClusterFacts;
  readonly selection: Selection;
}

/** The bundles know IPv4 only. */
function addressesOf({ config, facts }: Plan): Addresses {
  const ipv4 = (ranges: readonly string[] = []): string | undefined => ranges.find((one) => familyOf(one) === 'ipv4');
  const pods = ipv4(facts.network.pods);
  const { gateway = pods && firstHost(pods), join } = config.network;
  return { pods, gateway, services: ipv4(facts.network.services), join };
}

export function contextOf({ name, native }: Entry, plan: Plan): ReleaseContext {
  const { config, facts } = plan;
  const given = config.releases[name]?.values;
  return { config, facts, addresses: addressesOf(plan), native, given, settings: () => settingsOf(plan) };
}

/** The keys that the typed props and the cluster's facts stand for. */
export function derivedSettings(plan: Plan): Record<string, string | undefined> {
  const { config, facts, selection } = plan;
  const { publishing, allocationRatios: ratios } = config;
  const { pods, services } = addressesOf(plan);
  const ofReleases = [...selection.installed.values()].flatMap((entry) =>
    Object.entries(entry.definition.settings?.(contextOf(entry, plan)) ?? {}),
  );
  // Values in text came from the ConfigMap, whose copy must not change. No chart reads them there.
  const overrides = Object.entries(config.releases).flatMap(([name, { values }]): [string, string][] =>
    typeof values === 'string' ? [[VALUES_PREFIX + name, values]] : [],
  );
  return deepCopy({
    'bundle-name': config.bundle,
    'bundle-enable': unlessEmpty(config.enable.join(',')),
    'bundle-disable': unlessEmpty(config.disable.join(',')),
    'root-host': publishing.host ?? '',
    'api-server-endpoint': publishing.apiServer ?? facts.apiServer ?? '',
    clusterissuer: publishing.issuer,
    'expose-services': publishing.services.join(','),
    'expose-ingress': publishing.ingressClass,
    'expose-external-ips': publishing.externalIps.join(','),
    'cluster-domain': facts.domain,
    'ipv4-pod-cidr': pods,
    'ipv4-svc-cidr': services,
    ...Object.fromEntries(ofReleases),
    'oidc-enabled': String(config.oidc ?? false),
    'telemetry-enabled': config.telemetry?.toString(),
    'cpu-allocation-ratio': ratios.cpu?.toString(),
    'memory-allocation-ratio': ratios.memory?.toString(),
    'ephemeral-storage-allocation-ratio': ratios.ephemeralStorage?.toString(),
    ...Object.fromEntries(overrides),
  });
}

function settingsOf(plan: Plan): JsonMap {
  return { ...derivedSettings(plan), ...plan.config.settings };
}

/** `_cluster` in the system namespaces. */
export function clusterValuesOf(plan: Plan): JsonMap {
  const { branding, scheduling } = plan.config;
  return { ...settingsOf(plan), ...deepCopy({ branding: unlessEmpty(branding), scheduling: unlessEmpty(scheduling) }) };
}

/** `_cluster` in the tenants, which also has the CA. */
export function tenantValuesOf(plan: Plan): JsonMap {
  const { rootCa } = plan.config;
  const ca = rootCa === undefined ? {} : { 'kube-root-ca': Buffer.from(rootCa).toString('base64') };
  return { ...clusterValuesOf(plan), ...ca };
}

export function rootHostOf({ rootTenant, publishing, settings }: PlatformConfig): string {
  return rootTenant.host ?? settings['root-host'] ?? publishing.host ?? 'example.org';
}
