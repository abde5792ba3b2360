import type { Construct } from 'constructs';
import type {
  APIService,
  APIServiceSpec,
  ConfigMap,
  MutatingWebhook,
  MutatingWebhookConfiguration,
  Namespace,
  PodDisruptionBudget,
  PodDisruptionBudgetSpec,
  Secret,
  Service,
  ServiceSpec,
  ValidatingWebhook,
  ValidatingWebhookConfiguration,
} from './k8s';
import { Manifest } from './manifest';
import type { Metadata } from './object';

/** An object of a kind that Kubernetes does not ship. */
export interface Custom<Spec> {
  spec: Spec;
}

/** The same metadata for a cluster-scoped object. */
export function withoutNamespace({ namespace, ...metadata }: Metadata): Metadata {
  return metadata;
}

export function namespaceObject(scope: Construct, metadata: Metadata): Manifest<Namespace> {
  return new Manifest<Namespace>(scope, { apiVersion: 'v1', kind: 'Namespace', metadata: withoutNamespace(metadata) });
}

export function configMap(scope: Construct, metadata: Metadata, data?: Record<string, string>): Manifest<ConfigMap> {
  return new Manifest<ConfigMap>(scope, { apiVersion: 'v1', kind: 'ConfigMap', metadata, data });
}

export function secret(
  scope: Construct,
  metadata: Metadata,
  content: Pick<Secret, 'type' | 'data' | 'stringData'> = {},
): Manifest<Secret> {
  return new Manifest<Secret>(scope, { apiVersion: 'v1', kind: 'Secret', metadata, ...content });
}

export function service(scope: Construct, metadata: Metadata, spec: ServiceSpec): Manifest<Service> {
  return new Manifest<Service>(scope, { apiVersion: 'v1', kind: 'Service', metadata, spec });
}

export function disruptionBudget(
  scope: Construct,
  metadata: Metadata,
  spec: PodDisruptionBudgetSpec,
): Manifest<PodDisruptionBudget> {
  return new Manifest<PodDisruptionBudget>(scope, {
    apiVersion: 'policy/v1',
    kind: 'PodDisruptionBudget',
    metadata,
    spec,
  });
}

export function apiService(scope: Construct, metadata: Metadata, spec: APIServiceSpec): Manifest<APIService> {
  return new Manifest<APIService>(scope, {
    apiVersion: 'apiregistration.k8s.io/v1',
    kind: 'APIService',
    metadata: withoutNamespace(metadata),
    spec,
  });
}

/** An object of another project's kind, with a `spec`. */
export function custom<Spec>(
  scope: Construct,
  { apiVersion, kind }: { apiVersion: string; kind: string },
  metadata: Metadata,
  spec: Spec,
): Manifest<Custom<Spec>> {
  return new Manifest<Custom<Spec>>(scope, { apiVersion, kind, metadata, spec });
}

export function mutatingWebhooks(
  scope: Construct,
  metadata: Metadata,
  webhooks: MutatingWebhook[],
): Manifest<MutatingWebhookConfiguration> {
  return new Manifest<MutatingWebhookConfiguration>(scope, {
    apiVersion: 'admissionregistration.k8s.io/v1',
    kind: 'MutatingWebhookConfiguration',
    metadata: withoutNamespace(metadata),
    webhooks,
  });
}

export function validatingWebhooks(
  scope: Construct,
  metadata: Metadata,
  webhooks: ValidatingWebhook[],
): Manifest<ValidatingWebhookConfiguration> {
  return new Manifest<ValidatingWebhookConfiguration>(scope, {
    apiVersion: 'admissionregistration.k8s.io/v1',
    kind: 'ValidatingWebhookConfiguration',
    metadata: withoutNamespace(metadata),
    webhooks,
  });
}
