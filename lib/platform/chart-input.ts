/** What a release's chart is given: the bundle's values, the distribution's over those, and then the user's. */
import { createHash } from 'node:crypto';
import { kubeOvnRanges } from '../components/common/cozystack-network';
import { GroundworkError, show } from '../core/errors';
import { compareText, isMap, type JsonMap } from '../kube/json';
import { parseDocuments } from '../values/documents';
import { mergeValues } from '../values/layers';
import type { CozystackReleaseName } from './catalogue';
import { dashboardValues } from './dashboard';
import { adaptationOf, TALOS_FILE, type Patch } from './distribution';
import { addressesOf, settingsOf, type Plan } from './settings';

export interface ChartInput {
  /** Files in the chart's package, if more than `values.yaml` counts. */
  readonly valuesFiles?: readonly string[];
  readonly values: JsonMap;
  /** The part of `values` that the user gave. */
  readonly overrides: JsonMap;
  /** Changes to what the chart renders, where it has no value for them. */
  readonly patches: readonly Patch[];
}

export function chartInputOf(name: CozystackReleaseName, plan: Plan): ChartInput {
  const overrides = overridesIn(plan.config.releases[name]?.values);
  const { values = {}, patches = [], notTalos } = adaptationOf(name, plan.facts);
  return {
    valuesFiles: valuesFilesOf(name, plan)?.filter((file) => !(notTalos && file === TALOS_FILE)),
    values: [bundleValues(name, plan), values, overrides].reduce(mergeValues),
    overrides,
    patches,
  };
}

/** Throws for text that is no map in YAML. */
export function overridesIn(values: JsonMap | string = {}): JsonMap {
  if (typeof values !== 'string') return values;
  const [first, second] = parseDocuments(values, 'line');
  const value = first?.value ?? {};
  if (isMap(value) && !second) return value;
  const message = second ? 'holds several YAML documents. Keep one.' : `must be a map of values, not ${show(value)}.`;
  throw new GroundworkError({ where: '', message });
}

function valuesFilesOf(name: CozystackReleaseName, { config }: Plan): string[] | undefined {
  if (name === 'cilium' && config.bundle === 'paas-full') return ['values.yaml', TALOS_FILE, 'values-kubeovn.yaml'];
  return name === 'cilium' || name === 'gpu-operator' ? ['values.yaml', TALOS_FILE] : undefined;
}

function bundleValues(name: CozystackReleaseName, plan: Plan): JsonMap {
  const { config, facts } = plan;
  switch (name) {
    case 'cilium': {
      const routing = {
        routingMode: 'native',
        autoDirectNodeRoutes: true,
        ipv4NativeRoutingCIDR: addressesOf(plan).pods,
      };
      const cilium = { ...routing, enableIPv4Masquerade: true, enableIdentityMark: true };
      return config.bundle === 'distro-full' ? { cilium } : {};
    }
    case 'kubeovn':
      return {
        cozystack: { nodesHash: checksum(facts.controlPlane.toSorted()) },
        'kube-ovn': { ipv4: kubeOvnRanges(addressesOf(plan)) },
      };
    case 'cozystack-api':
      return config.bundle === 'paas-hosted' ? { cozystackAPI: { localK8sAPIEndpoint: { enabled: false } } } : {};
    case 'cozystack-controller':
      return config.telemetry === false ? { cozystackController: { disableTelemetry: true } } : {};
    case 'monitoring-agents':
      return { scrapeRules: { etcd: { enabled: true } } };
    case 'kubevirt':
      return { cpuAllocationRatio: config.allocationRatios.cpu };
    case 'mariadb-operator':
      return { 'mariadb-operator': { clusterName: facts.domain } };
    case 'kafka-operator':
      return { 'strimzi-kafka-operator': { kubernetesServiceDnsDomain: facts.domain } };
    case 'dashboard':
      return dashboardValues(config.branding);
    case 'keycloak-configure':
      return {
        cozystack: { configHash: checksum(Object.entries(settingsOf(plan)).sort(([a], [b]) => compareText(a, b))) },
      };
    case 'vertical-pod-autoscaler': {
      const address = `http://vmselect-shortterm.tenant-root.svc.${facts.domain}:8481/select/0/prometheus/`;
      return { 'vertical-pod-autoscaler': { recommender: { extraArgs: { 'prometheus-address': address } } } };
    }
    default:
      return {};
  }
}

/** No chart reads these. A new one makes Flux upgrade the release. */
function checksum(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex');
}
