import { entriesAt, listAt, textAt } from '../../../../kube/fields';
import { valueAt } from '../../../../kube/json';
import { describeObject } from '../../../../kube/object';
import { selects } from '../../../../kube/selector';
import type { BuiltInRule } from '../../inventory';
import { labelsIn, workloadsSelected } from '../../pods';
import { calleesOf } from '../../webhooks';

export const selfBlockingWebhook: BuiltInRule = {
  id: 'self-blocking-webhook',
  severity: 'warning',
  reason: 'Once its last pod is gone, a webhook that must admit its own pods keeps them from ever coming back.',
  mend: 'Exclude its namespace with a namespaceSelector, or set failurePolicy to Ignore.',
  *check(inventory) {
    for (const { webhook, name, namespace = '', from, path } of calleesOf(inventory)) {
      if (!blocksPods(webhook)) continue;
      const home = inventory.find('Namespace', namespace);
      if (!home && inventory.surroundings.alone) continue;
      const labels = { ...home?.metadata.labels, 'kubernetes.io/metadata.name': namespace };
      const selector = valueAt(webhook, ['namespaceSelector']);
      const matchLabels = labelsIn(entriesAt(inventory.find('Service', name, namespace), 'spec', 'selector'));
      if (!selects(selector, labels) || Object.keys(matchLabels).length === 0) continue;
      const blocked = workloadsSelected(inventory, namespace, { matchLabels }).find((workload) =>
        selects(valueAt(webhook, ['objectSelector']), workload.labels),
      );
      if (!blocked) continue;
      const label = exemptingLabel(selector);
      yield {
        object: from,
        path: path.slice(0, 2),
        message: `must admit the pods of ${describeObject(blocked.object)}, which serve it.`,
        mend: label && `Give the namespace ${namespace} the label ${label}.`,
      };
    }
  },
};

function blocksPods(webhook: unknown): boolean {
  if (textAt(webhook, 'failurePolicy') === 'Ignore' || listAt(webhook, 'matchConditions').length > 0) return false;
  return listAt(webhook, 'rules').some((rule) => {
    const lists = (field: string, ...values: string[]): boolean =>
      listAt(rule, field).some((item) => item === '*' || values.includes(String(item)));
    const isNamespaced = textAt(rule, 'scope') !== 'Cluster';
    return (
      isNamespaced &&
      lists('operations', 'CREATE') &&
      lists('apiGroups', '') &&
      lists('resources', 'pods', 'pods/*', '*/*')
    );
  });
}

/** A label with which a namespace falls outside a selector. */
function exemptingLabel(selector: unknown): string | undefined {
  for (const expression of listAt(selector, 'matchExpressions')) {
    const [key, operator] = [textAt(expression, 'key'), textAt(expression, 'operator')];
    if (key === 'kubernetes.io/metadata.name') continue;
    if (operator === 'NotIn') return `${key}=${String(listAt(expression, 'values')[0])}`;
    if (operator === 'DoesNotExist') return key;
  }
  return undefined;
}
