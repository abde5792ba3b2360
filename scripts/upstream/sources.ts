/** Where each component's chart comes from, and how a row of its table is read from one. */
import { versions as cilium } from '../../lib/components/cilium/versions';
import { versions as etcdOperator } from '../../lib/components/etcd-operator/versions';
import { versions as kruise } from '../../lib/components/kruise/versions';
import { versions as kubeOvn } from '../../lib/components/kube-ovn/versions';
import { GroundworkError } from '../../lib/kube/errors';
import { textAt } from '../../lib/kube/fields';
import type { Image } from '../../lib/kube/image';
import type { JsonMap } from '../../lib/kube/json';

export interface Source {
  /** The chart's name, which is also the component's folder in lib/components. */
  readonly chart: string;
  /** The versions in the component's table. */
  readonly known: readonly string[];
  /** On GitHub. */
  readonly repository: string;
  /** The chart's folder at each tag `v<version>`, or the path on the default branch that names the version. */
  readonly path: string | ((version: string) => string);
  /** The code that gives a row its images. */
  readonly images: (version: string, values: JsonMap) => string;
  /** For pins that are too long for a row, and go into `pins.generated.json`. */
  readonly pins?: (values: JsonMap) => Record<string, Image>;
}

/** A value that goes into our code, so it must be no more than a name. */
function pinned(values: JsonMap, key: string): string {
  const text = textAt(values, ...key.split('.'));
  if (text && /^[\w.:/-]+$/.test(text)) return text;
  throw new GroundworkError({ where: 'values.yaml', setting: key, message: 'is no part of an image reference.' });
}

function ciliumPins(values: JsonMap): Record<string, Image> {
  const image = (block: string, cloud?: string): Image => ({
    repository: [pinned(values, `${block}.repository`), cloud].filter(Boolean).join('-'),
    tag: pinned(values, `${block}.tag`),
    digest: pinned(values, cloud ? `${block}.${cloud}Digest` : `${block}.digest`),
  });
  return {
    agent: image('image'),
    operator: image('operator.image', 'generic'),
    awsOperator: image('operator.image', 'aws'),
    envoy: image('envoy.image'),
    certgen: image('certgen.image'),
    relay: image('hubble.relay.image'),
    uiBackend: image('hubble.ui.backend.image'),
    uiFrontend: image('hubble.ui.frontend.image'),
  };
}

export const SOURCES: readonly Source[] = [
  {
    chart: 'cilium',
    known: cilium.names,
    repository: 'cilium/charts',
    path: (version) => `cilium-${version}.tgz`,
    images: (version) => `PINS['${version}']`,
    pins: ciliumPins,
  },
  {
    chart: 'kube-ovn',
    known: kubeOvn.names,
    repository: 'kubeovn/kube-ovn',
    path: 'charts/kube-ovn',
    images(_, values) {
      const tags = [
        pinned(values, 'global.images.kubeovn.tag'),
        pinned(values, 'DPDK_IMAGE_TAG').replace(/-dpdk$/, ''),
      ];
      return `pins('${[...new Set(tags)].join("', '")}')`;
    },
  },
  {
    chart: 'kruise',
    known: kruise.names,
    repository: 'openkruise/charts',
    path: (version) => `versions/kruise/${version}`,
    images: (_, values) => `pins('${pinned(values, 'manager.image.tag')}')`,
  },
  {
    chart: 'etcd-operator',
    known: etcdOperator.names,
    repository: 'cozystack/etcd-operator',
    path: 'charts/etcd-operator',
    images: (version, values) =>
      'etcdOperator' in values
        ? `aenixPins('v${version}')`
        : `pins('v${version}', '${pinned(values, 'kubeRbacProxy.image.tag')}')`,
  },
];
