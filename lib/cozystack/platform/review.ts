/** What is wrong with a platform's settings, beyond what their schema can tell. */
import { GroundworkError, show, valueAt, when, type SettingProblem } from '../../kit';
import { SYSTEM_NAMESPACE } from '../system';
import { idOf } from './build-native';
import { PAAS, ROOT_TENANT } from './bundles';
import { DEFINITIONS, hasNativeForm, isReleaseName } from './catalogue';
import { overridesIn } from './chart-values';
import { lacks } from './missing';
import { ROOT_ID } from './root-tenant';
import { contextOf, type Plan } from './settings';

const INSTALLER_RELEASE = 'cozystack';
const ROOT_CHART_PROPS = ['host', 'modules', 'isolated', 'quota', 'suspend'];
const ROOT_INHERITS = ['parent', 'clusterValues', 'oidc', 'allocationRatios'];

export function errorsIn(plan: Plan): SettingProblem[] {
  return [
    ...bundleErrors(plan),
    ...ofReleases(plan, 'errors'),
    ...releaseErrors(plan),
    ...nameErrors(plan),
    ...rootErrors(plan),
  ];
}

function ofReleases(plan: Plan, kind: 'errors' | 'warnings'): SettingProblem[] {
  return [...plan.selection.installed.values()].flatMap(
    (entry) => entry.definition[kind]?.(contextOf(entry, plan)) ?? [],
  );
}

function bundleErrors({ config: { bundle, publishing }, facts, selection }: Plan): SettingProblem[] {
  const paas = PAAS.includes(bundle);
  return [
    ...when(
      paas && !publishing.host,
      lacks(bundle, 'publishing.host', 'a domain for its services, such as "example.org"'),
    ),
    ...when(
      paas && !publishing.apiServer && !facts.apiServer,
      lacks(bundle, 'cluster.apiServer', `the API server's URL, such as "https://192.0.2.10:6443"`),
    ),
    ...when(facts.distribution?.bringsNetwork && selection.provides('cni'), {
      setting: 'bundle',
      message: `${bundle} installs a pod network, and ${facts.distribution?.name} brings its own. Use ${bundle.replace('full', 'hosted')}.`,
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
  const { config, selection } = plan;
  const warnings: SettingProblem[] = [];
  const warn = (setting: string, message: string): number => warnings.push({ setting, message });

  for (const name of config.enable) {
    const state = selection.all.get(name)?.state;
    const needsOidc =
      state === 'needs OIDC' ||
      (!state && DEFINITIONS.some((one) => one.name === name && one.oidc) && PAAS.includes(config.bundle));
    if (needsOidc) warn('enable', `${name} is installed only with OIDC. Turn on oidc (oidc-enabled in the ConfigMap).`);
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

  return [...warnings, ...ofReleases(plan, 'warnings')];
}
