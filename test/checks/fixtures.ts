import type { KubeObject } from '../../lib/kube/object';

export const RBAC = 'rbac.authorization.k8s.io/v1';

/** An object; `id` is `name` or `namespace/name`. */
export function object(apiVersion: string, kind: string, id: string, fields: object = {}, metadata: object = {}) {
  const [name, namespace] = id.split('/').reverse();
  return {
    apiVersion,
    kind,
    metadata: { name, ...(namespace && { namespace }), ...metadata },
    ...fields,
  } as KubeObject;
}

export function workload(container: object = {}, pod: object = {}, id = 'apps/web', kind = 'Deployment') {
  const labels = { app: id.split('/').at(-1) };
  const containers = [{ name: 'main', image: 'registry.example.org/web:1', ...container }];
  const spec = { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: { containers, ...pod } } };
  return object('apps/v1', kind, id, { spec });
}

export const service = (spec: object = {}) =>
  object('v1', 'Service', 'apps/web', { spec: { selector: { app: 'web' }, ports: [{ port: 443 }], ...spec } });

export const namespace = (labels: object) => object('v1', 'Namespace', 'apps', {}, { labels });

export const configMap = (data: object = {}, id = 'apps/settings') => object('v1', 'ConfigMap', id, { data });

export const role = (rule: object, id = 'tenant-a/admin') =>
  object(RBAC, id.includes('/') ? 'Role' : 'ClusterRole', id, { rules: [{ apiGroups: [''], ...rule }] });

export const binding = (id: string, group: string, roleRef = { kind: 'Role', name: 'admin' }) =>
  object(RBAC, id.includes('/') ? 'RoleBinding' : 'ClusterRoleBinding', id, {
    roleRef,
    subjects: [{ kind: 'Group', name: group }],
  });

export const helmRelease = (id: string, spec: object = {}) =>
  object('helm.toolkit.fluxcd.io/v2', 'HelmRelease', id, {
    spec: { interval: '1h', chartRef: { kind: 'OCIRepository', name: 'chart' }, ...spec },
  });

export const webhook = (more: object = {}, port = 443) =>
  object('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration', 'guard', {
    webhooks: [
      {
        name: 'pods.example.org',
        admissionReviewVersions: ['v1'],
        sideEffects: 'None',
        clientConfig: { service: { name: 'web', namespace: 'apps', port } },
        rules: [{ apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources: ['pods'] }],
        ...more,
      },
    ],
  });

export const crd = (spec: object, scope = 'Namespaced') =>
  object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'shouts.example.org', {
    spec: {
      group: 'example.org',
      scope,
      names: { kind: 'Shout', plural: 'shouts' },
      versions: [
        {
          name: 'v1',
          served: true,
          storage: true,
          schema: { openAPIV3Schema: { type: 'object', properties: { spec: { type: 'object', ...spec } } } },
        },
      ],
    },
  });

export const shout = (spec: object = {}, version = 'v1') =>
  object(`example.org/${version}`, 'Shout', 'apps/hi', { spec });

/** By rule: objects that break it, with the words of the finding, and objects that keep it. */
export type Cases = Record<string, { fails: [KubeObject[], string][]; passes: KubeObject[][] }>;

export const CIPHERTEXT = 'ENC[AES256_GCM,data:c2Vj,iv:aXY=,tag:dGFn,type:str]';

/** An object as SOPS leaves it. The caller puts the ciphertext in. */
export const encrypted = (plain: KubeObject) => ({ ...plain, sops: { mac: CIPHERTEXT, version: '3.10.2' } });
