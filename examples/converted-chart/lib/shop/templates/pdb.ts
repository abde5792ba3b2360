import type * as k8s from 'cdk8s-groundwork/k8s';
import { fail, int, scalar, type Draft, type Maybe } from 'cdk8s-groundwork/runtime';
import { fullname, selectorLabels } from './helpers';
import type { Chart } from '../values';

/** From templates/pdb.yaml. */
export function pdb(chart: Chart): Maybe<Draft<k8s.PodDisruptionBudget>> {
  const { values } = chart;
  if (!values.podDisruptionBudget.enabled) return undefined;
  if (int(values.replicaCount) < 2) {
    fail('a budget for one pod would block every drain: raise replicaCount');
  }
  return {
    apiVersion: 'policy/v1',
    kind: 'PodDisruptionBudget',
    metadata: { name: fullname(chart) },
    spec: {
      minAvailable: scalar(values.podDisruptionBudget.minAvailable),
      selector: { matchLabels: selectorLabels(chart) },
    },
  };
}
