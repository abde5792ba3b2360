/** Small GitOps repositories. The tests that read them need kustomize and Helm, so they are in test/cluster. */
import { join, relative } from 'node:path';
import { describeObject } from '../../lib/kube/object';
import { followRepository, type Followed, type FollowOptions } from '../../lib/sources/repository';
import { toYamlStream } from '../../lib/yaml/write';
import { tempFolder } from '../support/cli';

type Json = Record<string, unknown>;

export function object(apiVersion: string, kind: string, id: string, fields: Json = {}): Json {
  const [name, namespace] = id.split('/').reverse();
  return { apiVersion, kind, metadata: { name, namespace }, ...fields };
}

export const yaml = (...objects: Json[]) => toYamlStream(JSON.parse(JSON.stringify(objects)));
export const configMap = (id: string, data: Json = {}) => object('v1', 'ConfigMap', id, { data });
export const HOME = { kind: 'GitRepository', name: 'flux-system', namespace: 'flux-system' };

export const kustomization = (name: string, spec: Json = {}) =>
  object('kustomize.toolkit.fluxcd.io/v1', 'Kustomization', `flux-system/${name}`, {
    spec: { interval: '1h', path: `./${name}`, prune: true, sourceRef: HOME, ...spec },
  });

export const helmRelease = (id: string, spec: Json = {}) =>
  object('helm.toolkit.fluxcd.io/v2', 'HelmRelease', id, {
    spec: { interval: '1h', chart: { spec: { chart: './charts/web', sourceRef: HOME } }, ...spec },
  });

export const source = (kind: string, id: string, spec: Json) =>
  object('source.toolkit.fluxcd.io/v1', kind, id, { spec: { interval: '1h', ...spec } });

const CIPHERTEXT = 'ENC[AES256_GCM,data:c2Vj,iv:aXY=,tag:dGFn,type:str]';

export const encryptedSecret = (id: string, ...keys: string[]) =>
  object('v1', 'Secret', id, {
    stringData: Object.fromEntries(keys.map((key) => [key, CIPHERTEXT])),
    sops: { mac: CIPHERTEXT, encrypted_regex: '^(data|stringData)$', version: '3.10.2' },
  });

/** A Deployment whose container has the values' `env`, and a ConfigMap that shows all values. */
export function chart(folder = 'charts/web', version = '1.0.0', more: Record<string, string> = {}) {
  const files = {
    'Chart.yaml': `apiVersion: v2\nname: web\nversion: ${version}\n`,
    'values.yaml': 'image: example.org/web:1\nreplicas: 1\nenv: {}\n',
    'templates/deployment.yaml': `apiVersion: apps/v1
kind: Deployment
metadata: {name: {{ .Release.Name }}, labels: {version: v{{ .Chart.Version }} } }
spec:
  replicas: {{ .Values.replicas }}
  selector: {matchLabels: {app: {{ .Release.Name }} } }
  template:
    metadata: {labels: {app: {{ .Release.Name }} } }
    spec:
      containers:
        - name: web
          image: {{ .Values.image }}
          env: [{{ range $name, $value := .Values.env }}{name: {{ $name }}, value: {{ quote $value }} },{{ end }}]
`,
    ...more,
  };
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
}

export function follow(
  files: Record<string, string> | string,
  options: Partial<FollowOptions> = {},
  start = 'cluster',
) {
  const root = typeof files === 'string' ? files : tempFolder(files);
  const nameOf = (file: string) => relative(root, file);
  return followRepository(join(root, start), { root, nameOf, offline: true, cache: tempFolder(), ...options });
}

export const names = ({ objects }: Followed) => objects.map(({ json }) => describeObject(json));
export const gaps = ({ gaps: all }: Followed) => all.map(({ message }) => message);

export function find(followed: Followed, description: string) {
  expect(names(followed)).toContain(description);
  return followed.objects.find(({ json }) => describeObject(json) === description)!;
}
