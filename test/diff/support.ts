import { compare, reportOn } from '../../lib/review/diff';
import type { KubeObject } from '../../lib/kube/object';

export const object = (apiVersion: string, kind: string, name: string, fields = {}, metadata = {}): KubeObject => ({
  apiVersion,
  kind,
  metadata: { name, namespace: /^(Cluster|Namespace|Custom|Storage)/.test(kind) ? undefined : 'ns', ...metadata },
  ...fields,
});

export const workload = (container = {}, spec = {}, kind = 'Deployment', name = 'app') =>
  object(/Job/.test(kind) ? 'batch/v1' : 'apps/v1', kind, name, {
    spec: {
      selector: { matchLabels: { app: 'a' } },
      template: { spec: { containers: [{ name: 'main', image: 'example.org/app:1', ...container }] } },
      ...spec,
    },
  });

export const configMap = (data: object, metadata = {}) => object('v1', 'ConfigMap', 'settings', { data }, metadata);
export const secret = (fields: object, metadata = {}) => object('v1', 'Secret', 'keys', fields, metadata);
export const helmRelease = (spec = {}, metadata = {}) =>
  object('helm.toolkit.fluxcd.io/v2', 'HelmRelease', 'app', { spec }, metadata);

type Side = KubeObject | KubeObject[];

export const diff = (before: Side, after: Side) => reportOn(compare([before].flat(), [after].flat()));

/** The findings of one risk, as lines. */
export const risk = (id: string, before: Side, after: Side) =>
  diff(before, after)
    .risks.filter((one) => one.id === id)
    .flatMap(({ findings }) => findings.map((finding) => `${finding.object}: ${finding.message}`));
