import { hostAndPort, isMap, parseEndpoint, show, suggest, unlessEmpty, valueAt, valuesReader, when } from '../../kit';
import { commaList, orDefault, traitsOf, under, type Draft, type Row } from '../../kit/values';
import { KUBE_PRISM } from '../control-plane';
import { clusterProps } from '../../core/cluster-props';
import type { Problem } from '../../kube/errors';
import { entriesAt } from '../../kube/fields';
import { IN_CLUSTER } from './base';
import { ROOT_TENANT } from './bundles';
import { isReleaseName, RELEASE_NAMES } from './catalogue';
import { keyOf, NODES, SETTINGS, VALUES_PREFIX } from './config-map';
import { CozystackPlatform } from './platform';
import { platformProps, type CozystackPlatformProps } from './props';
import { Selection } from './selection';
import { contextOf, derivedSettings, type Plan } from './settings';
import * as lookup from './values-lookups';

const { INSTALLER, ROOT, OTHER } = lookup;

const text = (to: string): Row => ({ to, read: orDefault });
const list = (to: string): Row => ({ to, read: (value) => unlessEmpty(commaList(value)) });
/** The chart compares a switch with one word, and takes any other for the opposite. */
const unless = (to: string, word: 'true' | 'false'): Row => ({
  to,
  read: (value) => (value === '' ? undefined : (value === word) === (word === 'true')),
});

/** Reads the ConfigMap `cozystack`, and the other objects that Cozystack's platform chart looks up. */
export const readCozystackPlatformValues = valuesReader<CozystackPlatformProps>({
  name: 'platform',
  construct: CozystackPlatform,
  props: platformProps,
  looksUp: true,
  prepare: lookup.lookupsAsValues,
  keys: {
    [SETTINGS]: { finishes: ['settings'] },
    ...under(SETTINGS, '', {
      'bundle-name': 'bundle',
      'bundle-enable': list('enable'),
      'bundle-disable': list('disable'),
      'root-host': text('publishing.host'),
      'api-server-endpoint': { finishes: ['cluster.apiServer', 'publishing.apiServer'] },
      clusterissuer: text('publishing.issuer'),
      'expose-services': list('publishing.services'),
      'expose-ingress': text('publishing.ingressClass'),
      'expose-external-ips': list('publishing.externalIps'),
      'cluster-domain': text('cluster.domain'),
      'ipv4-pod-cidr': text('cluster.network.pods'),
      'ipv4-pod-gateway': text('network.gateway'),
      'ipv4-svc-cidr': text('cluster.network.services'),
      'ipv4-join-cidr': text('network.join'),
      'oidc-enabled': unless('oidc', 'true'),
      'telemetry-enabled': unless('telemetry', 'false'),
      'cpu-allocation-ratio': text('allocationRatios.cpu'),
      'memory-allocation-ratio': text('allocationRatios.memory'),
      'ephemeral-storage-allocation-ratio': text('allocationRatios.ephemeralStorage'),
    }),
    [lookup.BRANDING]: 'branding',
    [lookup.SCHEDULING]: 'scheduling',
    [lookup.ROOT_CA]: 'rootCa',
    [INSTALLER]: { finishes: ['chartProxy'] },
    [ROOT]: { finishes: ['rootTenant'] },
    [NODES]: 'cluster.controlPlane',
    [OTHER]: { finishes: [] },
  },
  finish(draft) {
    draft.set('native', draft.options.native, '--native');
    draft.facts.domain ??= 'cozy.local';
    if (draft.get('bundle') === 'paas-full') draft.set('cluster.network.chained', true, keyOf('bundle-name'));
    readEndpoint(draft);
    readOverrides(draft);
    readChartProxy(draft);
    const others = draft.value(OTHER);
    if (others) draft.warn(OTHER, `have no effect, since the platform does not look them up: ${show(others)}.`);

    // What follows depends on the releases that are installed. If those are in doubt, validation says why.
    const config = platformProps.safeParse(draft.props).data;
    const facts = clusterProps.safeParse(draft.facts).data;
    if (!config || !facts) return;
    const plan = { config, facts, selection: new Selection(config) };
    keepOtherKeys(draft, plan);
    readRootTenant(draft, plan);
    for (const entry of plan.selection.installed.values())
      entry.definition.reviewValues?.(draft, contextOf(entry, plan));
    reviewNative(draft, plan);
  },
});

function readEndpoint(draft: Draft): void {
  const key = keyOf('api-server-endpoint');
  const url = orDefault(draft.value(key));
  const isFact = typeof url === 'string' && parseEndpoint(url) && (draft.get('cluster.apiServer') ?? url) === url;
  draft.set(isFact ? 'cluster.apiServer' : 'publishing.apiServer', url, key);
}

function readOverrides(draft: Draft): void {
  for (const [key, value] of entriesAt(draft.value(SETTINGS))) {
    const problem = (message: string): Problem => draft.problemAt([SETTINGS, key], message);
    const name = key.slice(VALUES_PREFIX.length);
    if (typeof value !== 'string') {
      draft.problems.push(problem(`must be text, as in any ConfigMap, not ${show(value)}. Put it in quotes.`));
    } else if (key.startsWith(VALUES_PREFIX) && isReleaseName(name)) {
      draft.set(`releases.${name}.values`, value, keyOf(key));
      draft.origins.set(`releases.${name}`, keyOf(key));
    } else if (key.startsWith(VALUES_PREFIX)) {
      draft.warnings.push(problem(`has no effect: no bundle has that release. ${suggest(name, RELEASE_NAMES)}`));
    }
  }
}

function readChartProxy(draft: Draft): void {
  const [host, port] = ['HOST', 'PORT'].map((part) =>
    lookup.installerVariable(draft.value(INSTALLER), `KUBERNETES_SERVICE_${part}`),
  );
  if (host === undefined && port === undefined) return;
  const address = hostAndPort({ host: host ?? IN_CLUSTER.host, port: port ?? IN_CLUSTER.port });
  const traits = traitsOf(draft);
  if (traits && !traits.localApiServer && address === hostAndPort(KUBE_PRISM)) {
    draft.warn(INSTALLER, `names a proxy to the API server that ${traits.name} does not run, so that is not used.`);
  } else draft.set('chartProxy', address, INSTALLER);
}

/** Every key reaches the charts as it was written, even one that has no prop, or that its prop would respell. */
function keepOtherKeys(draft: Draft, plan: Plan): void {
  const derived = derivedSettings(plan);
  const kept = entriesAt(draft.value(SETTINGS)).filter(([key, value]) => valueAt(derived, [key]) !== value);
  // An empty host differs from none: the root tenant then has none, instead of example.org.
  if (draft.value(keyOf('root-host')) === '') kept.push(['root-host', '']);
  draft.set('settings', unlessEmpty(Object.fromEntries(kept)), SETTINGS);
}

/** The platform writes only the host of the root's HelmRelease, so its other values stay. A native root needs them. */
function readRootTenant(draft: Draft, { selection }: Plan): void {
  const values = draft.value(ROOT);
  if (!isMap(values)) return;
  const { host, isolated, resourceQuotas, etcd, ingress, monitoring, seaweedfs } = values;
  draft.set('rootTenant.host', orDefault(host), `${ROOT}.host`);
  if (!selection.nativeRoot) return;
  draft.set('rootTenant.modules', unlessEmpty({ etcd, ingress, monitoring, seaweedfs }), ROOT);
  draft.set('rootTenant.isolated', isolated, `${ROOT}.isolated`);
  draft.set('rootTenant.quota', resourceQuotas, `${ROOT}.resourceQuotas`);
}

function reviewNative(draft: Draft, { facts, selection }: Plan): void {
  const natives = [...selection.installed.values()].filter(({ native }) => native);
  const installer = draft.value(INSTALLER);
  if ((natives.length > 0 || selection.nativeRoot) && installer && valueAt(installer, ['replicas']) !== 0) {
    const message = `brings back the HelmReleases of native releases every minute. Scale it to zero first. Never list a running release in bundle-disable: the installer then uninstalls it.`;
    draft.warn(INSTALLER, message);
  }
  if (selection.nativeRoot && draft.value(ROOT) === undefined) {
    draft.warn(
      ROOT,
      `is not in the input, so the native ${ROOT_TENANT} gets no modules or quota. Add it if it exists.`,
    );
  }
  // These charts cannot have been installed without those CRDs, which some bundles lack.
  const granted = [
    ...natives.flatMap(({ definition }) => definition.native?.assumes ?? []),
    ...when(selection.nativeRoot && draft.get('rootTenant.isolated') !== false, 'cilium'),
  ].filter((capability) => !selection.provides(capability));
  if (granted.length > 0) draft.facts.provides = [...new Set([...facts.provides, ...granted])];
}
