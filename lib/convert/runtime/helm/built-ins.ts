/** Helm's `.Release`, `.Chart`, `.Capabilities` and `.Files`. */
import { posix } from 'node:path';
import { entriesAt, listAt, textAt } from '../../../kube/fields';
import { valueAt, type JsonMap } from '../../../kube/json';
import type { ChartContext } from '../../../sources/helm/coded-chart';
import { textOf } from '../functions/encodings';
import { toYaml } from '../functions/formats';
import { asText, withGoType } from '../go/values';
import { globPattern } from './glob';

/** The Helm whose behaviour this runtime follows. */
const HELM_VERSION = 'v3.19.0';
/** Helm finds these served whatever it is told, and so does a `RenderedChart`. */
export const HELM_APIS: readonly string[] = Object.entries({
  '': 'v1',
  'apps/ batch/ policy/ authorization.k8s.io/ discovery.k8s.io/ events.k8s.io/ networking.k8s.io/ apiextensions.k8s.io/':
    'v1 v1beta1',
  'admissionregistration.k8s.io/ authentication.k8s.io/ certificates.k8s.io/ node.k8s.io/': 'v1 v1alpha1 v1beta1',
  'rbac.authorization.k8s.io/ scheduling.k8s.io/ storage.k8s.io/': 'v1 v1alpha1 v1beta1',
  'internal.apiserver.k8s.io/ storagemigration.k8s.io/': 'v1alpha1',
  'apps/': 'v1beta2',
  'extensions/': 'v1beta1',
  'autoscaling/': 'v1 v2 v2beta1 v2beta2',
  'coordination.k8s.io/': 'v1 v1alpha2 v1beta1',
  'flowcontrol.apiserver.k8s.io/': 'v1 v1beta1 v1beta2 v1beta3',
  'resource.k8s.io/': 'v1 v1alpha3 v1beta1 v1beta2',
}).flatMap(([groups, versions]) => groups.split(' ').flatMap((group) => versions.split(' ').map((one) => group + one)));
const CHART_TEXTS = 'name home version description icon apiVersion condition tags appVersion kubeVersion type'.split(
  ' ',
);

function struct(name: string, json: unknown, texts: readonly string[], others: JsonMap = {}): JsonMap {
  const inGo = (key: string): string => key.replace(/^(?:api|url|.)/, (start) => start.toUpperCase());
  const fields = Object.fromEntries(texts.map((key) => [inGo(key), textAt(json, key) ?? '']));
  return withGoType({ ...fields, ...others }, { name, kind: 'struct', json });
}

/** What tells an upgrade from an install is asked for only when a template reads it, which spares most a second run. */
export function releaseObject(context: ChartContext): JsonMap {
  return {
    Name: context.releaseName,
    Namespace: context.namespace,
    Service: 'Helm',
    get IsUpgrade() {
      return context.isUpgrade;
    },
    get IsInstall() {
      return !context.isUpgrade;
    },
    get Revision() {
      return context.revision;
    },
  };
}

export function chartObject(metadata: JsonMap, isRoot: boolean): JsonMap {
  return struct('chart.Metadata', { ...metadata, IsRoot: isRoot }, CHART_TEXTS, {
    IsRoot: isRoot,
    Deprecated: metadata.deprecated === true,
    Sources: listAt(metadata, 'sources'),
    Keywords: listAt(metadata, 'keywords'),
    Annotations: Object.fromEntries(entriesAt(metadata, 'annotations').map(([key, value]) => [key, String(value)])),
    Maintainers: listAt(metadata, 'maintainers').map((one) =>
      struct('*chart.Maintainer', one, ['name', 'email', 'url']),
    ),
    Dependencies: listAt(metadata, 'dependencies').map((one) =>
      struct('*chart.Dependency', one, ['version', 'repository', 'condition', 'alias'], {
        Name: valueAt(one, ['alias']) ?? valueAt(one, ['name']),
        Tags: listAt(one, 'tags'),
        Enabled: true,
      }),
    ),
  });
}

export function capabilitiesObject(Version: string, hasApi: (api: string) => boolean): JsonMap {
  const [Major, Minor] = Version.match(/\d+/g) ?? [];
  const methods = { GitVersion: () => Version, String: () => Version };
  const Has = (api: unknown): boolean => HELM_APIS.includes(asText(api)) || hasApi(asText(api));
  const helm = { Version: HELM_VERSION, GitCommit: '', GitTreeState: 'clean', GoVersion: '' };
  const fields = {
    KubeVersion: withGoType(
      { Version, Major, Minor },
      { name: 'chartutil.KubeVersion', kind: 'struct', methods, text: Version },
    ),
    APIVersions: withGoType([...HELM_APIS], { name: 'chartutil.VersionSet', kind: 'slice', methods: { Has } }),
    // Charts match this text to tell that Helm is new enough.
    HelmVersion: withGoType(helm, {
      name: 'version.BuildInfo',
      kind: 'struct',
      text: `{${Object.values(helm).join(' ')}}`,
    }),
  };
  const text = `{${Version} [v1] {${Object.values(helm).join(' ')}}}`;
  return withGoType(fields, { name: '*chartutil.Capabilities', kind: 'ptr', text });
}

export function filesObject(entries: readonly (readonly [string, string | Uint8Array])[]): JsonMap {
  const files = new Map(
    entries.map(([path, content]) => [path, Buffer.isBuffer(content) ? content : Buffer.from(content)]),
  );
  const GetBytes = (path: unknown): Buffer => files.get(asText(path)) ?? Buffer.alloc(0);
  const Get = (path: unknown): string => textOf(GetBytes(path));
  const byName = (encoding: BufferEncoding): string =>
    toYaml(Object.fromEntries([...files].map(([path, content]) => [posix.basename(path), content.toString(encoding)])));
  const methods = {
    Get,
    GetBytes,
    Lines: (path: unknown) => (Get(path) === '' ? [] : Get(path).replace(/\n$/, '').split('\n')),
    Glob: (glob: unknown) => {
      const pattern = globPattern(asText(glob));
      return filesObject([...files].filter(([path]) => pattern.test(path)));
    },
    AsConfig: () => byName('utf8'),
    AsSecrets: () => byName('base64'),
  };
  return withGoType(Object.fromEntries(files), { name: 'engine.files', kind: 'map', methods });
}
