import { dnsLabel, show, unlessEmpty, when, type SettingProblem } from '../../../../kit';
import { LEVELS } from '../../../tenant-access';
import type { TenantConfig } from '../props';

const OF_KUBERNETES = ['namespace', 'allowFrom', 'allowTo', 'podSecurity'] as const;

/** The props that mean nothing without `profile: 'kubernetes'`. */
export function needsProfile(config: TenantConfig): SettingProblem[] {
  const message = `is only for a tenant with profile: 'kubernetes'. Add that, or remove this.`;
  return OF_KUBERNETES.filter((setting) => config[setting] !== undefined).map((setting) => ({ setting, message }));
}

export function problemsOf(config: TenantConfig, name: string, namespace: string): SettingProblem[] {
  const { host, oidc, includeRoot, parent, deleteHook, modules, access } = config;
  const ofCozystack = {
    ...{ host, oidc, includeRoot, parent, deleteHook },
    modules: Object.values(modules).find(Boolean),
    clusterValues: unlessEmpty(config.clusterValues),
    ...Object.fromEntries(
      LEVELS.map((level) => [`access.${level}.applications`, unlessEmpty(access[level].applications)]),
    ),
  };
  const opened = (['allowFrom', 'allowTo'] as const).filter((setting) => unlessEmpty(config[setting]));
  return [
    ...when(!dnsLabel.safeParse(name).success, {
      setting: '',
      message: `${show(name)} cannot name a tenant. Use at most 63 lower-case letters, digits and inner dashes.`,
    }),
    ...when(namespace.startsWith('kube-'), {
      setting: 'namespace',
      message: `${show(namespace)} starts with "kube-", which Kubernetes keeps for itself. Choose another.`,
    }),
    ...Object.entries(ofCozystack).flatMap(([setting, value]) =>
      when(value !== undefined, {
        setting,
        message: `is Cozystack's, and means nothing with profile: 'kubernetes'. Remove it.`,
      }),
    ),
    ...(config.isolated
      ? []
      : opened.map((setting) => ({
          setting,
          message: 'has nothing to open with isolated: false. Remove one of the two.',
        }))),
  ];
}
