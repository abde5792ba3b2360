/** What is wrong with the releases' own settings, given the cluster's tool. */
import { isDeepStrictEqual } from 'node:util';
import type { Delivery } from '../../core/delivery-props';
import { show, type Problem } from '../../kube/errors';
import type { ReleaseSettings } from '../../core/release-props';
import { formatPath } from '../../kube/field-path';
import { when } from '../../kube/json';
import { describeObject } from '../../kube/object';
import type { OrderedRelease } from '../order';
import { USES_NAMESPACE } from '../order/inferred';
import { takesTime } from './readiness';
import { encodedVariables } from './substitution';
import type { Unit } from './units';

type Setting = keyof ReleaseSettings;

/** Why a tool has no use for a setting. */
const UNUSED: Record<Delivery['tool'], Partial<Record<Setting, string>>> = {
  flux: {},
  kubectl: {
    prune: 'apply.sh prunes nothing',
    interval: 'apply.sh runs only when you run it',
    serviceAccount: 'apply.sh has the rights of your kubeconfig',
    group: 'apply.sh applies each release by itself',
  },
  'argo-cd': {
    timeout: 'an Application has no time limit of its own',
    interval: 'Argo CD has one interval for all Applications',
    serviceAccount: "Argo CD takes the account from the Application's project",
  },
};

export function unusedSettings({ path, declared }: OrderedRelease, tool: Delivery['tool']): Problem[] {
  const { settings, installsChart } = declared;
  const ofChart = tool === 'argo-cd' &&
    installsChart && {
      group: 'a chart is an Application by itself',
      ...(settings.prune && { prune: "pruning would not spare a chart's CRDs and Namespaces" }),
    };
  return Object.entries({ ...UNUSED[tool], ...ofChart })
    .filter(([setting]) => Object.hasOwn(settings, setting))
    .map(([setting, why]) => ({
      where: path,
      setting: `release.${setting}`,
      message: `has no effect under ${tool}: ${why}. Remove it.`,
    }));
}

/** Why Flux would not fill a release's variables. */
export function substituteProblems({ path, declared, objects }: OrderedRelease, tool: Delivery['tool']): Problem[] {
  const { substitute } = declared.settings;
  if (!substitute) return [];
  const problem = (message: string): Problem => ({ where: path, setting: 'release.substitute', message });
  if (tool !== 'flux')
    return [problem(`needs Flux, and ${tool} would apply the variables unfilled. State their values in the program.`)];
  if (!substitute.secrets?.length && !substitute.configMaps?.length) {
    return [
      problem("names nothing to take the values from. Add secrets: ['cluster-secrets'], with the name of yours."),
    ];
  }
  return objects.flatMap(({ json }) =>
    encodedVariables(json, substitute).map((field) =>
      problem(
        `${describeObject(json)}: ${formatPath(field)} has a variable in base64, where Flux does not fill it. State that value in the program, or take it from a Secret.`,
      ),
    ),
  );
}

/** A group has one Kustomization or Application, so its releases must ask the same of that. */
export function groupProblems({ name, releases: [first, ...others], isGroup }: Unit): Problem[] {
  if (!first || !isGroup) return [];
  const members = [first, ...others];
  const namesake = members.find(({ declared }) => declared.settings.group !== name);
  if (namesake) {
    const message = `has the name of the group "${name}", and is not in it. Rename the group, or add this release to it.`;
    return [{ where: namesake.path, message }];
  }
  return (['prune', 'suspend', 'timeout', 'interval', 'serviceAccount', 'substitute'] as const).flatMap((setting) => {
    const valueOf = ({ declared: { settings } }: OrderedRelease): string =>
      settings[setting] === undefined ? 'unset' : show(settings[setting]);
    const odd = others.find(
      ({ declared }) => !isDeepStrictEqual(declared.settings[setting], first.declared.settings[setting]),
    );
    if (!odd) return [];
    const message = `is ${valueOf(odd)}, but ${valueOf(first)} for ${first.path} of the same group "${name}". Give them one value, or separate groups.`;
    return { where: odd.path, setting: `release.${setting}`, message };
  });
}

/** A group is applied at once. Both tools put Namespaces and CRDs first, but wait for no pod in between. */
export function lostWaits({ name, releases }: Unit): Problem[] {
  if (releases.length < 2) return [];
  const slow = new Set(
    releases.flatMap((one) =>
      when(
        one.objects.some(({ json }) => takesTime(json)),
        one.name,
      ),
    ),
  );
  return releases.flatMap(({ path, after }) =>
    [...after]
      .filter(([first, reason]) => slow.has(first) && !reason.startsWith(USES_NAMESPACE))
      .map(([first, reason]) => ({
        where: path,
        setting: 'release.group',
        message: `"${name}" is applied at once, so this release no longer waits for ${first}, though it ${reason}. Take one of them out of the group.`,
      })),
  );
}
