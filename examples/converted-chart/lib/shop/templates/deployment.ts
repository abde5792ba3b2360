import type * as k8s from 'cdk8s-groundwork/k8s';
import { ifSet, orNull, pairs, quoted, scalar, type Draft } from 'cdk8s-groundwork/runtime';
import { fullname, image, labels, selectorLabels } from './helpers';
import type { Chart } from '../values';

/** From templates/deployment.yaml. */
export function deployment(chart: Chart): Draft<k8s.Deployment> {
  const { values } = chart;
  return {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name: fullname(chart), labels: labels(chart) },
    spec: {
      replicas: scalar(values.replicaCount),
      selector: { matchLabels: selectorLabels(chart) },
      template: {
        metadata: { labels: labels(chart) },
        spec: {
          containers: [
            {
              name: 'shop',
              image: image(chart),
              ports: [{ name: 'http', containerPort: 8080 }],
              env: orNull(
                pairs(values.settings).map(([name, value]) => ({ name: scalar(name), value: quoted(value) })),
              ),
              resources: ifSet(values.resources),
            },
          ],
        },
      },
    },
  };
}
