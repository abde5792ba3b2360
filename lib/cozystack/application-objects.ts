/** Objects and annotations that Cozystack's applications have in common. */
import type { Construct } from 'constructs';
import { custom, type JsonMap, type Labels, type Manifest, type Metadata } from '../kit';
import { COZYSTACK_GROUP, SYSTEM_NAMESPACE, VALUES_SECRET } from './system';

/** The version with which Cozystack packages its applications' charts. */
const CHART_VERSION = '0.41.11';

export interface MonitoredWorkload {
  /** The kind of application. */
  readonly kind: string;
  /** The workload's part in it. */
  readonly type: string;
  readonly selector: Labels;
  readonly replicas?: number;
  readonly minReplicas: number;
}

/** Has cozystack-controller report a workload's health to the dashboard. */
export function workloadMonitor(scope: Construct, metadata: Metadata, workload: MonitoredWorkload): Manifest {
  const type = { apiVersion: `${COZYSTACK_GROUP}/v1alpha1`, kind: 'WorkloadMonitor' };
  return custom(scope, type, metadata, { ...workload, version: CHART_VERSION });
}

export interface SystemChart {
  readonly chart: string;
  /** Sets a timeout of ten minutes, and has upgrades replace what they cannot change. */
  readonly forced: boolean;
  readonly createNamespace?: boolean;
}

/** A HelmRelease of one of Cozystack's system charts. `spec` holds its other fields. */
export function systemRelease(scope: Construct, metadata: Metadata, options: SystemChart, spec: JsonMap): Manifest {
  const { chart, forced, createNamespace } = options;
  const sourceRef = { kind: 'HelmRepository', name: 'cozystack-system', namespace: SYSTEM_NAMESPACE };
  const remediation = { retries: -1 };
  return custom(scope, { apiVersion: 'helm.toolkit.fluxcd.io/v2', kind: 'HelmRelease' }, metadata, {
    chart: { spec: { chart, reconcileStrategy: 'Revision', sourceRef, version: '>= 0.0.0-0' } },
    interval: '5m',
    timeout: forced ? '10m' : undefined,
    install: { createNamespace, remediation },
    upgrade: { force: forced || undefined, remediation },
    ...spec,
  });
}

/** The HelmRelease in which an application has its servers installed, beside itself in the tenant. */
export function companionRelease(scope: Construct, metadata: Metadata, chart: string, values: JsonMap): Manifest {
  const valuesFrom = [{ kind: 'Secret', name: VALUES_SECRET }];
  return systemRelease(scope, metadata, { chart, forced: true }, { valuesFrom, values });
}

export const CHALLENGE_CLASS = 'acme.cert-manager.io/http01-ingress-class';
export const PUBLIC_ISSUER: Readonly<Record<string, string>> = { 'cert-manager.io/cluster-issuer': 'letsencrypt-prod' };

/** Has cert-manager get an Ingress its certificate. With the issuer `cloudflare` the challenges go through DNS. */
export function acmeAnnotations(ingressClass: string | undefined, clusterIssuer: unknown): Record<string, string> {
  const overHttp = ingressClass !== undefined && clusterIssuer !== 'cloudflare';
  return { ...(overHttp && { [CHALLENGE_CLASS]: ingressClass }), ...PUBLIC_ISSUER };
}
