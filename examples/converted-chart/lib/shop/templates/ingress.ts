import type * as k8s from 'cdk8s-groundwork/k8s';
import { quoted, required, type Draft, type Maybe } from 'cdk8s-groundwork/runtime';
import { fullname } from './helpers';
import type { Chart } from '../values';

/** From templates/ingress.yaml. */
export function ingress(chart: Chart): Maybe<Draft<k8s.Ingress>> {
  const { values } = chart;
  if (!values.ingress.enabled) return undefined;
  return {
    apiVersion: 'networking.k8s.io/v1',
    kind: 'Ingress',
    metadata: { name: fullname(chart) },
    spec: {
      rules: [
        {
          host: quoted(required('the Ingress needs ingress.host', values.ingress.host)),
          http: {
            paths: [
              {
                path: '/',
                pathType: 'Prefix',
                backend: { service: { name: fullname(chart), port: { name: 'http' } } },
              },
            ],
          },
        },
      ],
    },
  };
}
