import { listAt, textAt } from '../../../../kube/fields';
import { valueAt } from '../../../../kube/json';
import type { BuiltInRule } from '../../inventory';
import { unresolved } from '../../presence';
import { calleesOf } from '../../webhooks';

export const webhookService: BuiltInRule = {
  id: 'webhook-service',
  severity: 'warning',
  reason: 'While the API server cannot reach a webhook or an aggregated API, the requests that need it fail.',
  mend: 'Add the Service, unless the cluster has it.',
  *check(inventory) {
    const callees = calleesOf(inventory);
    yield* unresolved(inventory, callees);
    for (const { name, namespace, port, from, path } of callees) {
      const service = inventory.find('Service', name, namespace);
      if (!service || textAt(service, 'spec', 'type') === 'ExternalName') continue;
      const ports = listAt(service, 'spec', 'ports').map((entry) => Number(valueAt(entry, ['port'])));
      if (ports.includes(port)) continue;
      yield {
        object: from,
        path: [...path, 'port'],
        severity: 'error',
        message: `Service ${namespace}/${name} has no port ${port}.`,
        mend: ports.length > 0 ? `Use ${ports.join(' or ')}.` : 'Add it to the Service.',
      };
    }
  },
};
