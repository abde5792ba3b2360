import { upstreamKeys } from '../../../lib/components/cilium/values/upstream';
import { OPTIONS } from '../../../lib/components/cilium/values/upstream/options';
import { versions } from '../../../lib/components/cilium/versions';
import { textAt } from '../../../lib/kube/fields';
import { isList, isMap, valueAt, type JsonMap } from '../../../lib/kube/json';
import { podTemplateOf } from '../../../lib/kube/object';
import { setValue } from '../draw';
import { mapsIn, mask } from '../edits';
import type { Choices, Correction, Subject } from '../subject';
import { keysFilling } from '../trial';
import { CHOICES } from './cilium-choices';

const STAND_IN = 'example.org/stand-in';
const at = (values: JsonMap, key: string): unknown => valueAt(values, key.split('.'));

export const SHARED_REFUSALS: readonly RegExp[] = [
  /the agent exits at start/,
  /which no node can pull/,
  /k8sServicePort: is missing/,
  /encryption\.type: .* is not supported/,
];

/** Those that Cozystack's wrapper needs too. Its keys have a prefix. */
export function sharedCorrections(prefix: string): Record<string, Correction> {
  return {
    'own-texts': { both: (object) => mask(object, /^(postStart|nginx\.conf|cilium\.io\/.*-checksum)$/) },
    // Helm fails on an empty list, so it gets one item, which is then taken out again.
    'operator-tolerations': {
      values(values) {
        const given = at(values, `${prefix}operator.tolerations`);
        const isEmpty = given === null || (isList(given) && given.length === 0);
        if (isEmpty) setValue(values, `${prefix}operator.tolerations`, [{ key: STAND_IN }]);
      },
      theirs(object) {
        const pod = podTemplateOf(object)?.spec;
        if (pod) pod.tolerations = pod.tolerations?.filter(({ key }) => key !== STAND_IN);
      },
    },
    'options-as-text': {
      theirs({ data, metadata }) {
        if (metadata.name !== 'cilium-config' || !isMap(data)) return;
        // Without quotes an empty selector is a null, which the API server stores as empty text.
        if (data['pod-restart-selector'] === null) data['pod-restart-selector'] = '';
        for (const [key, value] of Object.entries(data)) {
          if (typeof value === 'number' || typeof value === 'boolean') data[key] = String(value);
          if (typeof value === 'string' && /^[\d.]+e\+\d+$/.test(value)) data[key] = String(Number(value));
        }
      },
    },
  };
}

const corrections: Record<string, Correction> = {
  ...sharedCorrections(''),
  'hubble-tls': {
    values(values) {
      if ((at(values, 'hubble.tls.auto.method') ?? 'helm') === 'helm')
        setValue(values, 'hubble.tls.auto.method', 'cronJob');
    },
  },
  // In Helm a null removes the default, which is itself null, and with it an empty flag.
  'empty-server-urls': {
    values({ k8s }) {
      if (isMap(k8s) && k8s.apiServerURLs === null) delete k8s.apiServerURLs;
    },
  },
  'certgen-job': {
    theirs({ kind, spec }) {
      if (kind === 'Job' && isMap(spec)) delete spec.ttlSecondsAfterFinished;
    },
    both({ kind, metadata }) {
      if (kind === 'Job') metadata.name = metadata.name.replace(/-[0-9a-f]{10}$/, '');
    },
  },
  // These charts indent the block too little, so that the API server refuses the Job.
  'certgen-resources': {
    versions: ['1.18.0', '1.18.1', '1.18.2', '1.18.3'],
    theirs(object) {
      for (const map of mapsIn(object).filter(
        ({ name, requests, limits }) => name === 'certgen' && (requests ?? limits),
      )) {
        map.resources = { requests: map.requests, limits: map.limits };
        delete map.requests;
        delete map.limits;
      }
    },
  },
  'metrics-certificate': {
    theirs(object) {
      for (const map of mapsIn(object).filter(({ name }) => name === 'CILIUM_CERTGEN_CONFIG')) {
        map.value = String(map.value).replace(/(\S+) \| quote \}\}/g, '"$1"');
      }
    },
    // The chart has none for dynamic metrics alone, so with those it is not compared.
    both(object, { values }) {
      const listed = at(values, 'hubble.metrics.enabled');
      if (!at(values, 'hubble.metrics.dynamic.enabled') || (isList(listed) && listed.length > 0)) return;
      for (const map of mapsIn(object).filter(({ name }) => name === 'CILIUM_CERTGEN_CONFIG')) {
        map.value = String(map.value).replace(/- name: hubble-metrics-server-certs\n(?: .*\n)+/, '');
      }
    },
  },
  dashboards: {
    drops: ({ kind, metadata }) => kind === 'ConfigMap' && /dashboard|^hubble-(dns|l7|network)-/.test(metadata.name),
  },
  'apparmor-annotation': {
    theirs(object, { values }) {
      const annotations = podTemplateOf(object)?.metadata?.annotations;
      if (!annotations || at(values, 'sysctlfix.enabled') !== false) return;
      delete annotations['container.apparmor.security.beta.kubernetes.io/apply-sysctl-overwrites'];
    },
  },
  'ingress-cluster-ip': {
    theirs({ spec }) {
      if (isMap(spec) && textAt(spec, 'type') === 'ClusterIP') delete spec.externalTrafficPolicy;
    },
  },
  'admission-policy': {
    drops: ({ kind }, { kubeVersion }) =>
      kind.startsWith('ValidatingAdmissionPolicy') && kubeVersion.startsWith('v1.29.'),
  },
};

const SAMPLES = [
  true,
  false,
  0,
  7,
  0.5,
  '',
  '90s',
  'drop',
  'icmp',
  'ipv6',
  'ip-pool',
  'always',
  [],
  ['a', 'b'],
  { z: '1', a: '2' },
];

/** For each key that writes one option, the samples that it takes. */
function optionChoices(): Choices {
  return Object.fromEntries(
    Object.entries(OPTIONS).map(([key, { kind }]) => [
      key,
      SAMPLES.filter((sample) => kind.schema.safeParse(sample).success),
    ]),
  );
}

/** Cilium's own chart, from the repository cilium/charts. */
export const cilium: Subject = {
  component: 'cilium',
  chart: 'cilium',
  versions: versions.names,
  namespaces: ['kube-system', 'network'],
  apis: ['monitoring.coreos.com/v1', 'gateway.networking.k8s.io/v1/GatewayClass'],
  keys: (version) => keysFilling('cilium', version, upstreamKeys(versions.get(versions.prop.parse(version)))),
  choices: { ...CHOICES, ...optionChoices() },
  corrections,
  refusals: [
    ...SHARED_REFUSALS,
    /is known to the chart, not supported/,
    /needs Hubble's own TLS/,
    /cannot stand beside maxUnavailable|cannot have rollingUpdate/,
    /is rejected by the API server on a Service/,
  ],
};
