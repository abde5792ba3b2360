import type * as k8s from 'cdk8s-groundwork/k8s';
import type { Draft } from 'cdk8s-groundwork/runtime';
import { fullname, labels, selectorLabels } from './helpers';
import type { Chart } from '../values';

/** From templates/service.yaml. */
export function service(chart: Chart): Draft<k8s.Service> {
  return {
    apiVersion: 'v1',
    kind: 'Service',
    metadata: { name: fullname(chart), labels: labels(chart) },
    spec: { selector: selectorLabels(chart), ports: [{ name: 'http', port: 80, targetPort: 'http' }] },
  };
}
