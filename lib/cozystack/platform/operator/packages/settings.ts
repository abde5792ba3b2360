/** The Secrets and the ConfigMap that the platform's charts read. */
import type { Construct } from 'constructs';
import {
  configMap,
  holdingConfiguration,
  secret,
  toYaml,
  unlessEmpty,
  when,
  type Cluster,
  type Manifest,
} from '../../../../kit';
import type { ConfigMap, Secret } from '../../../../kube/k8s';
import { cozystackValuesSecret, SYSTEM_NAMESPACE } from '../../../system';
import type { Variant } from './catalogue';
import { DEFAULT_RATIOS, type CozystackPackagesConfig as Config } from './props';

export function scheduling({ topologySpread }: Config): { globalAppTopologySpreadConstraints: string } {
  if (typeof topologySpread === 'string') return { globalAppTopologySpreadConstraints: topologySpread };
  const text = topologySpread.length > 0 ? toYaml({ topologySpreadConstraints: topologySpread }) : '';
  return { globalAppTopologySpreadConstraints: text };
}

/** `cozystack-values`, which the operator passes to every release. */
export function valuesSecret(scope: Construct, cluster: Cluster, variant: Variant, config: Config): Manifest<Secret> {
  const { publishing, oidc, allocationRatios, rootCa } = config;
  // A change to the Secret upgrades every release, so a default stays unsaid, as the chart leaves it.
  const ratio = (key: keyof typeof DEFAULT_RATIOS): string | undefined =>
    allocationRatios[key] === DEFAULT_RATIOS[key] ? undefined : String(allocationRatios[key]);
  const _cluster = {
    'root-host': publishing.host,
    'bundle-name': variant,
    clusterissuer: publishing.issuer,
    'oidc-enabled': String(oidc.enabled),
    'extra-keycloak-redirect-uri-for-dashboard': oidc.extraRedirectUri,
    'expose-services': publishing.services.join(','),
    'expose-ingress': publishing.ingressClass,
    'expose-external-ips': publishing.externalIps.join(','),
    'cluster-domain': cluster.domain,
    'api-server-endpoint': publishing.apiServer ?? cluster.facts.apiServer ?? '',
    branding: unlessEmpty(config.branding),
    scheduling: scheduling(config),
    'kube-root-ca': rootCa && Buffer.from(rootCa).toString('base64'),
    'cpu-allocation-ratio': ratio('cpu'),
    'memory-allocation-ratio': ratio('memory'),
    'ephemeral-storage-allocation-ratio': ratio('ephemeralStorage'),
  };
  return cozystackValuesSecret(scope, SYSTEM_NAMESPACE, toYaml({ _cluster }));
}

export function schedulingConfig(scope: Construct, config: Config): Manifest<ConfigMap> | undefined {
  const data = scheduling(config);
  if (!data.globalAppTopologySpreadConstraints) return undefined;
  return configMap(scope, { name: 'cozystack-scheduling', namespace: SYSTEM_NAMESPACE }, data);
}

/** `patch-containerd`: a `hosts.toml` for each registry that has a mirror. */
export function mirrorsSecret(scope: Construct, { mirrors }: Config): Manifest<Secret> | undefined {
  if (!unlessEmpty(mirrors)) return undefined;
  const files = Object.entries(mirrors)
    .filter(([, hosts]) => hosts.length > 0)
    .map(([registry, hosts]) => [`${registry}.toml`, hostsToml(registry, hosts)] as const);
  const metadata = { name: 'patch-containerd', namespace: SYSTEM_NAMESPACE };
  const made = secret(scope, metadata, { type: 'Opaque', stringData: unlessEmpty(Object.fromEntries(files)) });
  const hasLogin = Object.values(mirrors).some((hosts) => hosts.some(({ auth }) => auth));
  return hasLogin ? made : holdingConfiguration(made);
}

function hostsToml(registry: string, hosts: Config['mirrors'][string]): string {
  const tables = hosts.flatMap(({ url, skipVerify, auth }) => [
    `[host.${quoted(url)}]`,
    '  capabilities = ["pull", "resolve"]',
    ...when(skipVerify, '  skip_verify = true'),
    ...(auth
      ? [
          `  [host.${quoted(url)}.auth]`,
          `    username = ${quoted(auth.username)}`,
          `    password = ${quoted(auth.password)}`,
        ]
      : []),
  ]);
  return [`server = ${quoted(`https://${registry}`)}`, ...tables, ''].join('\n');
}

/** TOML's basic strings are JSON's, except that DEL needs escaping too. */
function quoted(text: string): string {
  return JSON.stringify(text).replaceAll('\u007f', '\\u007f');
}
