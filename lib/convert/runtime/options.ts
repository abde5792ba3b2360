import { ASSUMED_MINOR, Version } from '../../kube/version';
import { catalogueFor } from '../../review/checks/schema/catalogue';
import { stableApis } from '../../sources/helm/apis';
import type { ChartContext } from '../../sources/helm/coded-chart';
import { asMap, refuse } from './go/values';

/** The release and the cluster that a chart is rendered for. */
export interface RenderOptions {
  /** @default 'release-name' */
  readonly releaseName?: string;
  /** @default 'default' */
  readonly namespace?: string;
  /** @default - the chart's defaults alone */
  readonly values?: object;
  /** @default - that of a `Cluster` which states none */
  readonly kubeVersion?: string;
  /**
   * The APIs that the cluster serves beyond Kubernetes' own.
   * @default []
   */
  readonly apiVersions?: readonly string[];
  /** @default false */
  readonly isUpgrade?: boolean;
}

/** The stable kinds of Kubernetes itself, such as `apps/v1/Deployment`, and their versions. */
export function builtInApis(kubeVersion: string): readonly string[] {
  const version = Version.parse(kubeVersion) ?? refuse(`kubeVersion: "${kubeVersion}" is no version such as v1.34.2`);
  return stableApis(catalogueFor(version));
}

/** For a cluster in which `lookup` finds nothing. */
export function contextOf(options: RenderOptions): ChartContext {
  const { releaseName = 'release-name', namespace = 'default', apiVersions = [], isUpgrade = false } = options;
  const { kubeVersion = `v1.${ASSUMED_MINOR}.0` } = options;
  let builtIn: readonly string[] | undefined;
  return {
    ...{ releaseName, namespace, kubeVersion, isUpgrade, revision: isUpgrade ? 2 : 1, round: 0 },
    values: asMap(options.values),
    hasApi: (api) => apiVersions.includes(api) || (builtIn ??= builtInApis(kubeVersion)).includes(api),
    lookup: () => ({}),
  };
}
