/** Cozystack's platform chart, installed for its PackageSources alone. */
import { unlessEmpty, when, type Cluster, type JsonMap, type SettingProblem } from '../../../../kit';
import type { Variant } from './catalogue';
import { DEFAULT_RATIOS, type CozystackPackagesConfig as Config } from './props';
import { scheduling } from './settings';

/** With every bundle off the chart makes no Package. It always writes `cozystack-values`, so it gets our settings. */
export function platformChartValues(cluster: Cluster, variant: Variant, config: Config): JsonMap {
  const { publishing, oidc } = config;
  return {
    bundles: { system: { enabled: false, variant } },
    networking: { clusterDomain: cluster.domain },
    publishing: {
      host: publishing.host,
      ingressName: publishing.ingressClass,
      exposedServices: publishing.services,
      apiServerEndpoint: publishing.apiServer ?? cluster.facts.apiServer ?? '',
      externalIPs: publishing.externalIps,
      certificates: { issuerType: publishing.issuer },
    },
    authentication: { oidc: { enabled: oidc.enabled, keycloakExtraRedirectUri: oidc.extraRedirectUri } },
    scheduling: scheduling(config),
    branding: unlessEmpty(config.branding),
  };
}

export function sourceWarnings({ sources, allocationRatios, rootCa }: Config): SettingProblem[] {
  if (sources === undefined) {
    const message = `is not set, and a Package installs nothing until the PackageSource of its name exists. Set it to "platform-chart" to have Cozystack's chart make them, or to "elsewhere" if you do.`;
    return [{ setting: 'sources', message }];
  }
  if (sources === 'elsewhere') return [];
  const ratios: Record<string, number> = allocationRatios;
  const hasOwnRatios = Object.entries(DEFAULT_RATIOS).some(([key, ratio]) => ratios[key] !== ratio);
  return [...when(hasOwnRatios, 'allocationRatios'), ...when(rootCa, 'rootCa')].map((setting) => ({
    setting,
    message: `has no effect, since the platform chart writes cozystack-values and takes no such value. Remove it, or set sources to "elsewhere".`,
  }));
}
