/** The objects of a tenant that only mean something to Cozystack. */
import type { Construct } from 'constructs';
import { custom, toYaml, type JsonMap, type Labels } from '../../../kit';
import { cozystackValuesSecret, PUBLIC_NAMESPACE, VALUES_SECRET } from '../../system';
import { MODULES, type Module, type Services } from '../../tenancy';
import { APPLICATIONS_GROUP, levelName, LEVELS } from '../../tenant-access';

const KINDS = { info: 'Info', etcd: 'Etcd', ingress: 'Ingress', monitoring: 'Monitoring', seaweedfs: 'SeaweedFS' };

/** Cozystack spells a service that is missing as empty text. */
function spelled(services: Services): [string, string][] {
  return [...MODULES, 'host' as const].map((key) => [key, services[key] ?? '']);
}

export function serviceLabel(service: string): string {
  return `namespace.cozystack.io/${service}`;
}

export function namespaceLabels(services: Services): Labels {
  return {
    ...Object.fromEntries(spelled(services).map(([key, value]) => [serviceLabel(key), value])),
    'alpha.kubevirt.io/auto-memory-limits-ratio': '1.0',
  };
}

/** The values that every HelmRelease in the namespace starts from. */
export function valuesSecret(scope: Construct, namespace: string, clusterValues: JsonMap, services: Services): void {
  const values = toYaml({ _cluster: clusterValues, _namespace: Object.fromEntries(spelled(services)) });
  cozystackValuesSecret(scope, namespace, values);
}

export function moduleRelease(scope: Construct, namespace: string, instance: string, name: Module | 'info'): void {
  const labels = {
    'cozystack.io/ui': 'true',
    'internal.cozystack.io/tenantmodule': 'true',
    'app.kubernetes.io/instance': instance,
    'apps.cozystack.io/application.group': APPLICATIONS_GROUP,
    'apps.cozystack.io/application.kind': KINDS[name],
    'apps.cozystack.io/application.name': name,
  };
  const sourceRef = { kind: 'HelmRepository', name: 'cozystack-extra', namespace: PUBLIC_NAMESPACE };
  const remediation = { retries: -1 };
  const spec = {
    chart: { spec: { chart: name, reconcileStrategy: 'Revision', sourceRef, version: '>= 0.0.0-0' } },
    interval: '5m',
    timeout: '10m',
    install: { remediation },
    upgrade: { force: true, remediation },
    valuesFrom: [{ kind: 'Secret', name: VALUES_SECRET }],
  };
  custom(scope, { apiVersion: 'helm.toolkit.fluxcd.io/v2', kind: 'HelmRelease' }, { name, namespace, labels }, spec);
}

export function keycloakGroups(scope: Construct, namespace: string): void {
  const type = { apiVersion: 'v1.edp.epam.com/v1', kind: 'KeycloakRealmGroup' };
  const realmRef = { name: 'keycloakrealm-cozy', kind: 'ClusterKeycloakRealm' };
  for (const level of LEVELS) {
    const name = levelName(namespace, level);
    custom(scope, type, { name, namespace }, { name, realmRef });
  }
}
