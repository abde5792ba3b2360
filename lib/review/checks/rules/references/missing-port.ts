import { show } from '../../../../kube/errors';
import { listAt, textAt } from '../../../../kube/fields';
import { valueAt } from '../../../../kube/json';
import { describeObject } from '../../../../kube/object';
import { backendsOf, type Backend } from '../../backends';
import type { BuiltInRule, Inventory } from '../../inventory';
import { portNamesOf, workloadsOf } from '../../pods';
import type { Violation } from '../../rule';

const ACTIONS = [
  ['livenessProbe'],
  ['readinessProbe'],
  ['startupProbe'],
  ['lifecycle', 'postStart'],
  ['lifecycle', 'preStop'],
];
const PORT_FIELDS = ACTIONS.flatMap((action) => ['httpGet', 'tcpSocket'].map((type) => [...action, type, 'port']));

export const missingPort: BuiltInRule = {
  id: 'missing-port',
  severity: 'warning',
  reason: 'The API server accepts any port here. The probe then never succeeds, and the route answers no request.',
  mend: 'Add the port.',
  *check(inventory) {
    yield* ofProbes(inventory);
    for (const backend of backendsOf(inventory)) yield* ofBackend(inventory, backend);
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

function* ofBackend(inventory: Inventory, { object, name, namespace, port: path }: Backend): Iterable<Violation> {
  const port = valueAt(object, path);
  const service = inventory.find('Service', name, namespace);
  if (!port || !service || textAt(service, 'spec', 'type') === 'ExternalName') return;
  const key = typeof port === 'string' ? 'name' : 'port';
  const ports = listAt(service, 'spec', 'ports').flatMap((entry) => valueAt(entry, [key]) ?? []);
  if (ports.includes(port)) return;
  yield {
    object,
    path,
    message: `${describeObject(service)} has no port ${show(port)}.`,
    mend: choices(ports),
  };
}

function choices(ports: readonly unknown[]): string | undefined {
  return ports.length > 0 ? `Use ${ports.map(show).join(' or ')}.` : undefined;
}
