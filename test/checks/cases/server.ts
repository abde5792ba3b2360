import { crd, object, service, shout, workload, type Cases } from '../fixtures';

const validated = (rule: string) =>
  crd({ properties: { a: { type: 'string' } }, 'x-kubernetes-validations': [{ rule }] });
const ingress = (name: string) =>
  object('networking.k8s.io/v1', 'Ingress', 'apps/web', {
    spec: { defaultBackend: { service: { name, port: { number: 443 } } } },
  });
const autoscaler = (kind: string) =>
  object('autoscaling/v2', 'HorizontalPodAutoscaler', 'apps/web', {
    spec: { maxReplicas: 2, scaleTargetRef: { apiVersion: 'apps/v1', kind, name: 'web' } },
  });
const monitor = (kind: string, app: string, more: object = {}) =>
  object('monitoring.coreos.com/v1', kind, 'watch/web', { spec: { selector: { matchLabels: { app } }, ...more } });
const labelled = object('v1', 'Service', 'apps/web', { spec: { clusterIP: 'None' } }, { labels: { app: 'web' } });
const inApps = { namespaceSelector: { matchNames: ['apps'] } };

export const SERVER: Cases = {
  'invalid-crd': {
    fails: [[[crd({ properties: { a: { type: 'bolean' } } })], 'Did you mean "boolean"?']],
    passes: [[crd({ properties: { a: { type: 'boolean' } } })]],
  },
  'failed-validation': {
    fails: [[[validated('has(self.a)'), shout()], 'must satisfy has(self.a).']],
    passes: [[validated('has(self.a)'), shout({ a: '' })]],
  },
  'unevaluated-validation': {
    fails: [
      [
        [validated('isFuture(self.a)'), shout({ a: '' }), { ...shout({ a: 'b' }), metadata: { name: 'b' } }],
        'isFuture(self.a)',
      ],
      [[validated('self.a ~ 1'), shout({ a: '' })], 'was not held against self.a ~ 1'],
    ],
    passes: [[validated('isFuture(self.a)')]],
  },
  'missing-target': {
    fails: [
      [[ingress('wbe'), service()], 'Service apps/wbe is not among the objects, but "web" is'],
      [[autoscaler('StatefulSet'), workload()], 'StatefulSet apps/web is not among'],
      [[monitor('ServiceMonitor', 'web'), labelled], 'matches no Service'],
      [[monitor('PodMonitor', 'api', inApps), workload()], 'matches no pod'],
    ],
    passes: [
      [ingress('web'), service()],
      [autoscaler('Deployment'), workload()],
      [monitor('ServiceMonitor', 'web', inApps), labelled],
      [monitor('PodMonitor', 'web', { namespaceSelector: { any: true } }), workload()],
    ],
  },
};
