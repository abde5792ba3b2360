import { listAt, textAt } from '../../kube/fields';
import { valueAt } from '../../kube/json';
import type { KubeObject } from '../../kube/object';
import type { Inventory } from './inventory';
import type { Reference } from './presence';
import type { FieldPath } from './rule';

/** A Service that the API server calls. */
export interface Callee extends Reference {
  readonly port: number;
  /** The admission webhook that calls it, if it is one that does. */
  readonly webhook?: unknown;
}

const CONFIGURATIONS = ['Mutating', 'Validating'].map(
  (type) => `${type}WebhookConfiguration.admissionregistration.k8s.io`,
);

/** The Services behind admission webhooks, conversion webhooks and aggregated APIs. */
export function calleesOf(inventory: Inventory): Callee[] {
  const conversion = ['spec', 'conversion', 'webhook', 'clientConfig', 'service'];
  return [
    ...CONFIGURATIONS.flatMap((kind) => inventory.ofKind(kind)).flatMap((object) =>
      listAt(object, 'webhooks').flatMap((webhook, index) =>
        calleeAt(object, ['webhooks', index, 'clientConfig', 'service'], webhook),
      ),
    ),
    ...inventory
      .ofKind('CustomResourceDefinition.apiextensions.k8s.io')
      // With one version there is nothing to convert.
      .filter((crd) => listAt(crd, 'spec', 'versions').length > 1)
      .flatMap((crd) => calleeAt(crd, conversion)),
    ...inventory.ofKind('APIService.apiregistration.k8s.io').flatMap((api) => calleeAt(api, ['spec', 'service'])),
  ];
}

function calleeAt(from: KubeObject, path: FieldPath, webhook?: unknown): Callee[] {
  const service = valueAt(from, path);
  const name = textAt(service, 'name');
  const port = Number(valueAt(service, ['port']) ?? 443);
  return name ? [{ kind: 'Service', name, namespace: textAt(service, 'namespace'), port, from, path, webhook }] : [];
}
