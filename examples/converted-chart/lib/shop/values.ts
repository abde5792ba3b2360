import type * as k8s from 'cdk8s-groundwork/k8s';
import type { Context, Draft, Overrides } from 'cdk8s-groundwork/runtime';

/** What the templates are given. */
export type Chart = Context<Values>;

export interface Values {
  global?: Record<string, unknown>;
  /**
   * How many pods serve the shop.
   * @default 1
   */
  replicaCount: number;
  image: ImageValues;
  /**
   * What the shop reads from its environment.
   * @default {"CURRENCY":"EUR"}
   */
  settings: Record<string, string>;
  /** @default {"requests":{"cpu":"50m","memory":"64Mi"},"limits":{"memory":"64Mi"}} */
  resources: Draft<k8s.ResourceRequirements>;
  ingress: IngressValues;
  podDisruptionBudget: PodDisruptionBudgetValues;
  migration: MigrationValues;
}

export interface ImageValues {
  /** @default "docker.io/nginxinc/nginx-unprivileged" */
  repository: string;
  /**
   * Without it, the chart's appVersion.
   * @default ""
   */
  tag: string;
}

export interface IngressValues {
  /** @default false */
  enabled: boolean;
  /**
   * Needed if the Ingress is on.
   * @default ""
   */
  host: string;
}

export interface PodDisruptionBudgetValues {
  /** @default false */
  enabled: boolean;
  /** @default 1 */
  minAvailable: string | number;
}

export interface MigrationValues {
  /**
   * Whether a Job migrates the database after each install and upgrade.
   * @default false
   */
  enabled: boolean;
}

export const defaults: Overrides<Values> = {
  replicaCount: 1,
  image: { repository: 'docker.io/nginxinc/nginx-unprivileged', tag: '' },
  settings: { CURRENCY: 'EUR' },
  resources: { requests: { cpu: '50m', memory: '64Mi' }, limits: { memory: '64Mi' } },
  ingress: { enabled: false, host: '' },
  podDisruptionBudget: { enabled: false, minAvailable: 1 },
  migration: { enabled: false },
};
