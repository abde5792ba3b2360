/** What is wrong with a platform's settings, beyond what their schema can tell. */
import { SYSTEM_NAMESPACE } from '../components/common/cozystack';
import { kubeOvnRanges } from '../components/common/cozystack-network';
import type { SettingProblem } from '../core/component';
import { GroundworkError, show } from '../core/errors';
import { rangeContains } from '../kube/address';
import { valueAt, when } from '../kube/json';
import { idOf } from './build-native';
import { isReleaseName, PAAS, ROOT_TENANT } from './catalogue';
import { overridesIn } from './chart-input';
import { nodeEndpoint } from './distribution';
import { hasNativeForm } from './native';
import { ROOT_ID } from './root-tenant';
import { addressesOf, type Plan } from './settings';

const INSTALLER_RELEASE = 'cozystack';
const ROOT_CHART_PROPS = ['host', 'modules', 'isolated', 'quota', 'suspend'];
const ROOT_INHERITS = ['parent', 'clusterValues', 'oidc', 'allocationRatios'];

export function errorsIn(plan: Plan): SettingProblem[] {
  return [...missing(plan), ...networkErrors(plan), ...releaseErrors(plan), ...nameErrors(plan), ...rootErrors(plan)];
}

function missing(plan: Plan): SettingProblem[] {
  const { config, facts, selection } = plan;
  const { bundle, publishing } = config;
  const { pods, services } = addressesOf(plan);
  const paas = PAAS.includes(bundle);
  const kubeOvn = selection.installed.has('kubeovn');
  const routed = kubeOvn || (bundle === 'distro-full' && selection.installed.has('cilium'));
  const lacks = (setting: string, what: string): SettingProblem => ({
    setting,
    message: `is missing. ${bundle} needs ${what}.`,
  });
  return [
    ...when(paas && !publishing.host, lacks('publishing.host', 'a domain for its services, such as "example.org"')),
    ...when(
      paas && !publishing.apiServer && !facts.apiServer,
      lacks('cluster.apiServer', `the API server's URL, such as "https://192.0.2.10:6443"`),
    ),
    ...when(routed && !pods, lacks('cluster.network.pods', 'an IPv4 range for pods, such as "10.244.0.0/16"')),
    ...when(
      kubeOvn && !services,
      lacks('cluster.network.services', 'the IPv4 range of Services, such as "10.96.0.0/16"'),
    ),
  ];
}

function networkErrors(plan: Plan): SettingProblem[] {
  const { config, facts, selection } = plan;
  const { bundle } = config;
  const { pods, gateway } = addressesOf(plan);
  const chained = bundle === 'paas-full';
  return [
    ...when(facts.distribution?.bringsNetwork && selection.provides('cni'), {
      setting: 'bundle',
      message: `${bundle} installs a pod network, and ${facts.distribution?.name} brings its own. Use ${bundle.replace('full', 'hosted')}.`,
    }),
    ...when(selection.installed.get('cilium')?.native && facts.network.chained !== chained, {
      setting: 'cluster.network.chained',
      message: `must be ${chained} for a native cilium: ${bundle} runs it ${chained ? 'behind' : 'without'} Kube-OVN.`,
    }),
    ...when(selection.installed.has('kubeovn') && pods && gateway && !rangeContains(pods, gateway), {
      setting: 'network.gateway',
      message: `${gateway} is outside the pod range ${pods}. Use an address inside it.`,
    }),
  ];
}

function releaseErrors({ config, selection }: Plan): SettingProblem[] {
  return Object.entries(config.releases).flatMap(([name, { values, props }]) => {
    const entry = isReleaseName(name) ? selection.installed.get(name) : undefined;
    const mend = hasNativeForm(name) ? `Add "${name}" to native, or give values.` : 'Give values.';
    return [
      ...syntaxErrors(values).map((message) => ({ setting: `releases.${name}.values`, message })),
      ...when(props && entry && !entry.native, {
        setting: `releases.${name}.props`,
        message: `cannot reach a HelmRelease. ${mend}`,
      }),
    ];
  });
}

function syntaxErrors(values: Parameters<typeof overridesIn>[0]): string[] {
  try {
    overridesIn(values);
    return [];
  } catch (error) {
    if (!GroundworkError.is(error)) throw error;
    return error.problems.map(({ where, message }) => (where ? `its ${where.replace(':', ' ')} ${message}` : message));
  }
}

function nameErrors(plan: Plan): SettingProblem[] {
  const entries = [...plan.selection.installed.values()];
  const renamed = entries.filter(({ name }) => plan.config.releases[name]?.releaseName !== undefined);
  return renamed.flatMap((entry) => {
    const { name, namespace, releaseName } = entry;
    const other = entries.find((one) => one !== entry && idOf(one, plan) === releaseName)?.name;
    const installer = releaseName === INSTALLER_RELEASE && namespace === SYSTEM_NAMESPACE;
    const owner = installer ? 'the Cozystack installer' : releaseName === ROOT_ID ? 'the root tenant' : other;
    return when(owner, {
      setting: `releases.${name}.releaseName`,
      message: `${show(releaseName)} is the name of ${owner}, and one release would overwrite the other. Leave it at "${name}".`,
    });
  });
}

function rootErrors({ config, selection }: Plan): SettingProblem[] {
  const given = Object.keys(config.rootTenant).filter((key) => valueAt(config.rootTenant, [key]) !== undefined);
  return given.flatMap((key) => {
    const setting = `rootTenant.${key}`;
    if (ROOT_INHERITS.includes(key)) return { setting, message: "follows from the platform's own props. Remove it." };
    return when(!selection.nativeRoot && !ROOT_CHART_PROPS.includes(key), {
      setting,
      message: `cannot reach a HelmRelease, which takes ${ROOT_CHART_PROPS.join(', ')}. Add "${ROOT_TENANT}" to native.`,
    });
  });
}

export function warningsIn(plan: Plan): SettingProblem[] {
  const { config, facts, selection } = plan;
  const warnings: SettingProblem[] = [];
  const warn = (setting: string, message: string): number => warnings.push({ setting, message });

  for (const name of config.enable) {
    const state = selection.all.get(name)?.state;
    const keycloak = state === 'needs OIDC' || (!state && name.startsWith('keycloak') && PAAS.includes(config.bundle));
    if (keycloak) warn('enable', `${name} is installed only with OIDC. Turn on oidc (oidc-enabled in the ConfigMap).`);
    else if (!state) warn('enable', `${name} has no effect: ${config.bundle} does not have that release.`);
  }
  for (const { name, after } of selection.installed.values()) {
    for (const other of after.filter((one) => selection.all.get(one)?.state === 'not enabled')) {
      warn('enable', `${name} would wait for ${other}, which is optional and off. Enable it if ${name} needs it.`);
    }
  }

  const isIdle = (name: string): boolean => isReleaseName(name) && !selection.installed.has(name);
  for (const name of Object.keys(config.releases).filter(isIdle)) {
    warn(`releases.${name}`, `has no effect: ${name} is not installed.`);
  }
  for (const name of typeof config.native === 'string' ? [] : config.native.filter(isIdle)) {
    warn('native', `${name} has no effect: it is not installed.`);
  }

  if (facts.distribution && selection.installed.get('cilium')?.native === false && !nodeEndpoint(facts)) {
    const message = `is missing, so on ${facts.distribution.name} Cilium needs kube-proxy to reach the API server. Give its URL.`;
    warn('cluster.apiServer', message);
  }
  return [...warnings, ...rangeWarnings(plan)];
}

/** Cozystack's Kube-OVN chart takes its ranges from the ConfigMap, so such an override starts to count when native. */
function rangeWarnings(plan: Plan): SettingProblem[] {
  if (!plan.selection.installed.get('kubeovn')?.native) return [];
  const overrides = overridesIn(plan.config.releases.kubeovn?.values);
  return Object.entries(kubeOvnRanges(addressesOf(plan))).flatMap(([key, running]) => {
    const given = valueAt(overrides, ['kube-ovn', 'ipv4', key]);
    return when(given !== undefined && given !== running, {
      setting: `releases.kubeovn.values.kube-ovn.ipv4.${key}`,
      message: `${show(given)} takes effect in the native form, but Cozystack's chart ignores it and uses ${running}. Remove it on a running cluster.`,
    });
  });
}
