import type * as k8s from 'cdk8s-groundwork/k8s';
import type { Draft, Maybe } from 'cdk8s-groundwork/runtime';
import { fullname, image } from './helpers';
import type { Chart } from '../values';

/** From templates/migration.yaml. */
export function migration(chart: Chart): Maybe<Draft<k8s.Job>> {
  if (!chart.values.migration.enabled) return undefined;
  return {
    apiVersion: 'batch/v1',
    kind: 'Job',
    metadata: { name: `${fullname(chart)}-migration`, annotations: { 'helm.sh/hook': 'post-install,post-upgrade' } },
    spec: {
      template: {
        spec: {
          restartPolicy: 'Never',
          containers: [
            {
              name: 'migration',
              image: image(chart),
              // A real shop would migrate here.
              command: ['nginx', '-t'],
            },
          ],
        },
      },
    },
  };
}
