import { show } from '../../../../kube/errors';
import { listAt, textAt } from '../../../../kube/fields';
import { valueAt } from '../../../../kube/json';
import { describeObject, type KubeObject } from '../../../../kube/object';
import type { BuiltInRule, Inventory } from '../../inventory';
import { portNamesOf, workloadsOf } from '../../pods';
import type { FieldPath, Violation } from '../../rule';

const ACTIONS = [
  ['livenessProbe'],
  ['readinessProbe'],
  ['startupProbe'],
  ['lifecycle', 'postStart'],
  ['lifecycle', 'preStop'],
];
const PORT_FIELDS = ACTIONS.flatMap((action) => ['httpGet', 'tcpSocket'].map((type) => [...action, type, 'port']));
const ROUTES = ['GRPC', 'HTTP', 'TCP', 'TLS', 'UDP'].map((type) => `${type}Route.gateway.networking.k8s.io`);
/** With this name, AWS's load balancer controller takes the action from an annotation. */
const NO_PORT = 'use-annotation';

export const missingPort: BuiltInRule = {
  id: 'missing-port',
  severity: 'warning',
  reason: 'The API server accepts any port here. The probe then never succeeds, and the route answers no request.',
  mend: 'Add the port.',
  *check(inventory) {
    yield* ofProbes(inventory);
    for (const ingress of inventory.ofKind('Ingress.networking.k8s.io')) {
      const backends = itemsAt(ingress, ['spec', 'rules']).flatMap((rule) =>
        itemsAt(ingress, [...rule, 'http', 'paths']),
      );
      for (const backend of [['spec', 'defaultBackend'], ...backends.map((path) => [...path, 'backend'])]) {
        for (const field of ['name', 'number'])
          yield* ofBackend(inventory, ingress, [...backend, 'service'], ['port', field]);
      }
    }
    for (const route of ROUTES.flatMap((kind) => inventory.ofKind(kind))) {
      const backends = itemsAt(route, ['spec', 'rules']).flatMap((rule) => itemsAt(route, [...rule, 'backendRefs']));
      for (const backend of backends) yield* ofBackend(inventory, route, backend, ['port']);
    }
  },
};

function* ofProbes(inventory: Inventory): Iterable<Violation> {
  for (const { object, containers } of workloadsOf(inventory)) {
    for (const { container, path } of containers) {
      for (const field of PORT_FIELDS) {
        const port = textAt(container, ...field);
        // The kubelet looks only at the container's own ports.
        if (!port || portNamesOf(container).includes(port)) continue;
        const message = `the container has no port named ${show(port)}.`;
        yield { object, path: [...path, ...field], message, mend: choices(portNamesOf(container)) };
      }
    }
  }
}

function* ofBackend(inventory: Inventory, object: KubeObject, at: FieldPath, field: FieldPath): Iterable<Violation> {
  const backend = valueAt(object, at);
  const port = valueAt(backend, field);
  if (!port || port === NO_PORT || (textAt(backend, 'kind') ?? 'Service') !== 'Service' || textAt(backend, 'group'))
    return;
  const namespace = textAt(backend, 'namespace') ?? object.metadata.namespace;
  const service = inventory.find('Service', textAt(backend, 'name') ?? '', namespace);
  if (!service || textAt(service, 'spec', 'type') === 'ExternalName') return;
  const key = typeof port === 'string' ? 'name' : 'port';
  const ports = listAt(service, 'spec', 'ports').flatMap((entry) => valueAt(entry, [key]) ?? []);
  if (ports.includes(port)) return;
  yield {
    object,
    path: [...at, ...field],
    message: `${describeObject(service)} has no port ${show(port)}.`,
    mend: choices(ports),
  };
}

function itemsAt(object: KubeObject, path: FieldPath): FieldPath[] {
  return listAt(valueAt(object, path)).map((_, index) => [...path, index]);
}

function choices(ports: readonly unknown[]): string | undefined {
  return ports.length > 0 ? `Use ${ports.map(show).join(' or ')}.` : undefined;
}
