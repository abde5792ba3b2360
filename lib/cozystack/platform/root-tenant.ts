import type { Construct } from 'constructs';
import { GroundworkError, type KubeObject } from '../../kit';
import { Tenant, type TenantProps } from '../components/tenant';
import { ROOT_MODULES } from './base';
import { ROOT_TENANT } from './bundles';
import type { CozystackReleaseName } from './catalogue';
import { rootHelmRelease } from './helm-release';
import { rootHostOf, tenantValuesOf, type Plan } from './settings';

export const ROOT_ID = 'root';
export const ROOT_AFTER: readonly CozystackReleaseName[] = ['cilium', 'kubeovn'];

export function rootTenant(scope: Construct, plan: Plan): Tenant {
  const { suspend, ...given } = plan.config.rootTenant;
  const props: TenantProps = {
    ...given,
    host: rootHostOf(plan.config) || undefined,
    clusterValues: tenantValuesOf(plan),
    parent: { modules: ROOT_MODULES },
  };
  return plan.selection.nativeRoot ? new Tenant(scope, ROOT_ID, props) : new HelmRootTenant(scope, props, plan);
}

/** The root as a HelmRelease. It stays a `Tenant`, so that those inside it are the same in both forms. */
class HelmRootTenant extends Tenant {
  constructor(scope: Construct, props: TenantProps, { config, selection }: Plan) {
    super(scope, ROOT_ID, props);
    // Its chart makes these objects.
    for (const child of this.node.children) this.node.tryRemoveChild(child.node.id);
    const { modules, isolated, quota, suspend } = config.rootTenant;
    const values = { host: rootHostOf(config), ...modules, isolated, resourceQuotas: quota };
    rootHelmRelease(this, values, { after: selection.helmReleasesFor(ROOT_AFTER), suspend });
  }

  override grant(): never {
    const message = `is a HelmRelease, whose chart takes no subjects. Add "${ROOT_TENANT}" to the platform's native, or grant on the tenants inside it.`;
    throw new GroundworkError({ where: this.node.path, message });
  }

  override deleteHooks(): KubeObject[] {
    return [];
  }
}
