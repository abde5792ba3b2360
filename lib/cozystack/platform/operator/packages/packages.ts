import type { Construct } from 'constructs';
import {
  Component,
  CONTROL_PLANE_LABEL,
  custom,
  GroundworkError,
  show,
  suggest,
  type Capability,
  type Custom,
  type JsonMap,
  type Manifest,
} from '../../../../kit';
import type { ConfigMap, Secret } from '../../../../kube/k8s';
import { COZYSTACK_GROUP } from '../../../system';
import {
  BUNDLE_VARIANTS,
  BUNDLES,
  GROUPS,
  PREFIX,
  PROVIDED,
  variantFor,
  type CozystackPackageBundle,
  type CozystackPackageName,
  type Group,
  type Variant,
} from './catalogue';
import { genericLabelValue, networking } from './networking';
import { cozystackPackagesProps, type CozystackPackagesConfig, type CozystackPackagesProps } from './props';
import { mirrorsSecret, schedulingConfig, valuesSecret } from './settings';
import { platformChartValues, sourceWarnings } from './sources';
import { PLATFORM } from '../installer/source';

const PACKAGE = { apiVersion: `${COZYSTACK_GROUP}/v1alpha1`, kind: 'Package' };

/** The spec of a Package. */
export interface PackageSpec {
  variant: string;
  components?: Record<string, { enabled?: boolean; values?: JsonMap }>;
  ignoreDependencies?: string[];
}

/** The `Package` objects that have the Cozystack operator install a platform, and the settings that they share. */
export class CozystackPackages extends Component<CozystackPackagesConfig> {
  /** The Secret `cozystack-values`, which every release reads. It is not in the output where the platform chart writes it. */
  readonly values: Manifest<Secret>;
  /** The Secret `patch-containerd`, with `mirrors`. */
  readonly mirrors?: Manifest<Secret>;
  /** The ConfigMap `cozystack-scheduling`, with `topologySpread`. */
  readonly scheduling?: Manifest<ConfigMap>;

  private readonly variant: Variant;
  private readonly packages = new Map<CozystackPackageName, Manifest<Custom<PackageSpec>>>();

  constructor(scope: Construct, id: string, props: CozystackPackagesProps = {}) {
    super(scope, id, cozystackPackagesProps, props, { requires: ['cozystack-operator'] });
    this.variant = this.config.variant ?? variantFor(this.cluster.traits);
    const bundles = this.bundles();

    for (const group of GROUPS.filter(({ bundle }) => bundles.includes(bundle))) {
      for (const name of group.names.filter((one) => this.installs(group, one))) {
        const spec = { variant: group.packageVariant ?? 'default', ...this.tailored(name) };
        this.packages.set(name, custom(this, PACKAGE, { name: PREFIX + name }, spec));
        this.installsOnce(...(PROVIDED[name] ?? []));
      }
    }
    for (const name of this.config.enable) {
      if (this.packages.has(name) || this.config.disable.includes(name)) continue;
      this.warn('enable', `${show(name)} is not installed, since its bundle, the variant or OIDC leaves it out.`);
    }
    this.values = valuesSecret(this, this.cluster, this.variant, this.config);
    this.mirrors = mirrorsSecret(this, this.config);
    for (const { setting, message } of sourceWarnings(this.config)) this.warn(setting, message);
    if (this.config.sources === 'platform-chart') {
      const platform = platformChartValues(this.cluster, this.variant, this.config);
      custom(this, PACKAGE, { name: PREFIX + PLATFORM }, { variant: 'default', ...withValues({ platform }) });
      // The chart writes this and the scheduling ConfigMap, and two owners would undo each other.
      this.node.tryRemoveChild(this.values.node.id);
    } else {
      this.scheduling = schedulingConfig(this, this.config);
    }
  }

  /** One of the installed packages, to edit or patch. */
  package(name: CozystackPackageName): Manifest<Custom<PackageSpec>> {
    const found = this.packages.get(name);
    if (found) return found;
    const known = GROUPS.some(({ names }) => names.includes(name));
    const mend = known ? 'Turn it or its bundle on.' : suggest(name, [...this.packages.keys()]);
    throw new GroundworkError({ where: this.node.path, message: `does not install ${show(name)}. ${mend}` });
  }

  private bundles(): CozystackPackageBundle[] {
    const offered = BUNDLES.filter((bundle) => BUNDLE_VARIANTS[bundle].includes(this.variant));
    const { bundles = offered } = this.config;
    this.refuse(
      bundles
        .filter((bundle) => !offered.includes(bundle))
        .map((bundle) => ({
          setting: 'bundles',
          message: `${bundle} is not part of the variant ${this.variant}. Turn it off, or use ${BUNDLE_VARIANTS[bundle].join(' or ')}.`,
        })),
    );
    return bundles;
  }

  private installs({ variants, needs }: Group, name: CozystackPackageName): boolean {
    const { enable, disable, oidc } = this.config;
    if (disable.includes(name) || variants?.includes(this.variant) === false) return false;
    return needs === undefined || (needs === 'oidc' ? oidc.enabled : enable.includes(name));
  }

  /** A second copy from another release would fight with the operator's. */
  private installsOnce(...capabilities: Capability[]): void {
    this.declare({ provides: capabilities, conflicts: capabilities });
  }

  /** The spec of a package that depends on the variant or on a setting. */
  private tailored(name: CozystackPackageName): Partial<PackageSpec> {
    const generic = this.variant === 'isp-full-generic';
    const oidc = this.config.oidc.enabled;
    switch (name) {
      case 'networking':
        return this.variant === 'isp-hosted' ? { variant: 'noop' } : this.network(generic);
      case 'linstor':
        return generic ? withValues({ linstor: { talos: { enabled: false } } }) : {};
      case 'tenant-application':
        return withValues({ tenant: { _cluster: { 'oidc-enabled': String(oidc) } } });
      case 'cozystack-engine': {
        const nodeSelector = { [CONTROL_PLANE_LABEL]: genericLabelValue(this.cluster) };
        const selectors = withValues({
          'cozystack-api': { cozystackAPI: { nodeSelector } },
          'lineage-controller-webhook': { lineageControllerWebhook: { nodeSelector } },
        });
        return { variant: oidc ? 'oidc' : 'default', ...(generic && selectors) };
      }
      default:
        return {};
    }
  }

  private network(generic: boolean): PackageSpec {
    const { values, problems, warnings } = networking(this.cluster, generic, this.config.network);
    this.refuse(problems);
    for (const { setting, message } of warnings) this.warn(setting, message);
    const { traits } = this.cluster;
    if (!generic && traits && !traits.localApiServer) {
      this.warn(
        'variant',
        `isp-full needs Talos's proxy to the API server, which ${traits.name} lacks. Use ${variantFor(traits)}.`,
      );
    }
    this.installsOnce('cni', 'cilium', 'kube-ovn');
    return { variant: generic ? 'kubeovn-cilium-generic' : 'kubeovn-cilium', ...withValues(values) };
  }
}

function withValues(byComponent: Record<string, JsonMap>): Pick<PackageSpec, 'components'> {
  return { components: Object.fromEntries(Object.entries(byComponent).map(([name, values]) => [name, { values }])) };
}
