import { helmNames, type Labels, type Metadata } from '../../../kit';
import type { KamajiConfig } from './props';

export const PORTS = { 'webhook-server': 9443, metrics: 8080, healthcheck: 8081 };
export const MANAGER = 'controller-manager';
export const MIGRATE_FLAG = '--migrate-image=';

export interface Settings extends KamajiConfig {
  readonly fullName: string;
  readonly appName: string;
  readonly accountName: string;
  readonly webhookService: string;
  readonly certSecret: string;
  readonly selector: Labels;
  /** An object's metadata. The chart gives some objects another instance than the release. */
  readonly metadata: (name: string, component: string, instance?: string) => Metadata;
}

export function settle(config: KamajiConfig, release: string): Settings {
  const { namespace, serviceAccount } = config;
  const { name: appName, fullName, selector } = helmNames('kamaji', release, config);
  const labels = (component: string): Labels => ({ ...selector, 'app.kubernetes.io/component': component });
  return {
    ...config,
    fullName,
    appName,
    accountName: serviceAccount.name || (serviceAccount.create ? fullName : 'default'),
    webhookService: `${fullName}-webhook-service`,
    certSecret: `${fullName}-webhook-server-cert`,
    selector: labels(MANAGER),
    metadata: (name, component, instance = release) => ({
      name,
      namespace,
      labels: { ...labels(component), 'app.kubernetes.io/instance': instance, 'app.kubernetes.io/version': 'v0.0.0' },
    }),
  };
}
