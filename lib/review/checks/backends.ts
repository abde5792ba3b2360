/** The Services that Ingresses and the Gateway API's routes send requests to. */
import { listAt, textAt } from '../../kube/fields';
import { valueAt } from '../../kube/json';
import type { KubeObject } from '../../kube/object';
import type { Inventory } from './inventory';
import type { FieldPath } from './rule';
import { shared } from './shared';

const ROUTES = ['GRPC', 'HTTP', 'TCP', 'TLS', 'UDP'].map((type) => `${type}Route.gateway.networking.k8s.io`);
/** With this name, AWS's load balancer controller takes the action from an annotation. */
const NO_PORT = 'use-annotation';

/** An object's mention of a Service. */
export interface Backend {
  readonly object: KubeObject;
  readonly at: FieldPath;
  readonly name: string;
  readonly namespace?: string;
  /** Where the port's name or number is in the object. */
  readonly port: FieldPath;
}

export const backendsOf = shared((inventory: Inventory): Backend[] => [
  ...inventory.ofKind('Ingress.networking.k8s.io').flatMap((ingress) => {
    const paths = itemsAt(ingress, ['spec', 'rules']).flatMap((rule) => itemsAt(ingress, [...rule, 'http', 'paths']));
    return [['spec', 'defaultBackend'], ...paths.map((path) => [...path, 'backend'])].flatMap((backend) => {
      const at = [...backend, 'service'];
      return backendAt(ingress, at, ['port', valueAt(ingress, [...at, 'port', 'name']) ? 'name' : 'number']);
    });
  }),
  ...ROUTES.flatMap((kind) => inventory.ofKind(kind)).flatMap((route) =>
    itemsAt(route, ['spec', 'rules'])
      .flatMap((rule) => itemsAt(route, [...rule, 'backendRefs']))
      .flatMap((at) => backendAt(route, at, ['port'])),
  ),
]);

function backendAt(object: KubeObject, at: FieldPath, port: FieldPath): Backend[] {
  const backend = valueAt(object, at);
  const name = textAt(backend, 'name');
  const isService = (textAt(backend, 'kind') ?? 'Service') === 'Service' && !textAt(backend, 'group');
  if (!name || !isService || valueAt(backend, port) === NO_PORT) return [];
  const namespace = textAt(backend, 'namespace') ?? object.metadata.namespace;
  return [{ object, at, name, namespace, port: [...at, ...port] }];
}

function itemsAt(object: KubeObject, path: FieldPath): FieldPath[] {
  return listAt(valueAt(object, path)).map((_, index) => [...path, index]);
}
