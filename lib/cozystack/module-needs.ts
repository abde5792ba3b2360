/** What the chart of each tenant module needs before its HelmRelease can be ready. */
import type { Capability, Release } from '../kit';
import type { Module } from './tenancy';

interface Needs {
  /** The operators whose kinds it uses. Each also makes a WorkloadMonitor, which is `cozystack-controller`'s. */
  readonly operators: readonly Capability[];
  readonly volumes?: boolean;
}

const NEEDS: Record<Module, Needs> = {
  etcd: {
    operators: [
      'cert-manager',
      'cozystack-controller',
      'etcd-operator',
      'kamaji',
      'prometheus-operator',
      'vertical-pod-autoscaler',
      'victoria-metrics-operator',
    ],
    volumes: true,
  },
  ingress: { operators: ['cozystack-controller', 'victoria-metrics-operator'] },
  monitoring: {
    operators: [
      'cozystack-controller',
      'grafana-operator',
      'postgres-operator',
      'vertical-pod-autoscaler',
      'victoria-metrics-operator',
    ],
    volumes: true,
  },
  seaweedfs: {
    operators: ['cert-manager', 'cozystack-controller', 'objectstorage-controller', 'postgres-operator'],
    volumes: true,
  },
};

export function isNeededByModules(name: Capability): boolean {
  return Object.values(NEEDS).some(({ operators }) => operators.includes(name));
}

/** Puts a tenant after all that its modules need, since it is ready only once they are. */
export function awaitModuleNeeds(tenant: Release, modules: readonly Module[]): void {
  for (const { operators, volumes } of modules.map((name) => NEEDS[name])) {
    tenant.declare({ follows: operators });
    if (volumes) tenant.declare({ claimsVolumes: true });
  }
}
