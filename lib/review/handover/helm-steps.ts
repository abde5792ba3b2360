/** Taking objects out of Helm's hands without changing them. */
import { FIELD_MANAGERS, type Delivery } from '../../core/delivery-props';
import { NEVER_PRUNED } from '../../kube/gitops-annotations';
import { when } from '../../kube/json';
import type { KubeObject } from '../../kube/object';
import { exceptName } from './adoption';
import { refuseHelmChart } from './k3s-steps';
import type { InstalledRelease } from './release';
import { asOperand, kubectlName, sh, type Step } from './shell';

/** Where a handover runs. */
export interface Setting {
  /** What applies the objects from now on. */
  readonly tool: Delivery['tool'];
  /** The words that run this command. */
  readonly groundwork: readonly string[];
  /** The synthesized side, unless it cannot be read again. */
  readonly synthesized?: string;
}

/** A release on its way out of Helm. */
export interface Leaving {
  readonly release: InstalledRelease;
  readonly adopted: readonly KubeObject[];
  readonly generated: readonly KubeObject[];
  /** Those of the generated objects that the synthesized ones use, and lack. */
  readonly needed: readonly KubeObject[];
  /** The manifest that was reviewed, if it can be held against the installed one. */
  readonly manifest?: string;
}

/** Each step is done for all releases before the next, so that none is changed until all are saved. */
export function leaveHelm(releases: readonly Leaving[], setting: Setting): Step[] {
  const needed = releases.flatMap((one) => one.needed);
  return when(
    releases.length > 0,
    save(releases, setting),
    ...when(needed.length > 0, keep(needed)),
    adopt(releases, setting),
    disown(releases),
    forget(releases),
  );
}

const backupOf = ({ storageNamespace, name }: InstalledRelease): string => `handover-${storageNamespace}-${name}`;
const recordsOf = ({ storageNamespace, name }: InstalledRelease): string[] => [
  'secrets',
  '-n',
  storageNamespace,
  '-l',
  `owner=helm,name=${name}`,
];

function save(releases: readonly Leaving[], { groundwork }: Setting): Step {
  return {
    title: 'Save what Helm knows',
    notes: ['The folder holds Secrets. An earlier copy is never overwritten.'],
    commands: releases.flatMap(({ release, manifest }) => {
      const folder = backupOf(release);
      const named = [release.name, '-n', release.storageNamespace];
      return [
        ...when(!release.helmRelease && !release.helmChart, ...refuseHelmChart(release.name)),
        sh`mkdir -m 700 ${folder}`,
        sh`echo '*' > ${folder}/.gitignore`,
        sh`helm get manifest ${named} > ${folder}/manifest.yaml`,
        sh`helm get values ${named} -o yaml > ${folder}/values.yaml`,
        sh`kubectl get ${recordsOf(release)} -o yaml > ${folder}/secrets.yaml`,
        // This fails if what is installed is not what the report is about.
        ...(manifest === undefined ? [] : [sh`${groundwork} diff ${asOperand(manifest)} ${folder}/manifest.yaml`]),
      ];
    }),
  };
}

function keep(needed: readonly KubeObject[]): Step {
  const marks = Object.entries({ ...NEVER_PRUNED, 'helm.sh/resource-policy': 'keep' }).map((mark) => mark.join('='));
  return {
    title: 'Protect what Helm generated from pruning',
    notes: [
      'A Job of the synthesized release leaves what exists. It would replace a lost key, which others still trust.',
    ],
    commands: needed.map((object) => sh`kubectl annotate --overwrite ${kubectlName(object)} ${marks}`),
  };
}

/** The options with which this command prints a manifest's objects for kubectl. */
export function printOptions({ release, generated }: Leaving): string[] {
  return ['--print-objects', '-n', release.namespace, ...generated.flatMap((one) => ['--except', exceptName(one)])];
}

function adopt(releases: readonly Leaving[], { tool, groundwork }: Setting): Step {
  const hasGenerated = releases.some(({ generated }) => generated.length > 0);
  return {
    title: `Apply Helm's own objects as ${FIELD_MANAGERS[tool]}`,
    notes: when(hasGenerated, 'What Helm generated is left out, or a later apply would erase its keys.'),
    commands: releases.flatMap((leaving) => {
      const folder = backupOf(leaving.release);
      return when(
        leaving.adopted.length > 0,
        sh`${groundwork} handover ${folder}/manifest.yaml ${printOptions(leaving)} > ${folder}/objects.yaml`,
        sh`kubectl apply ${applyOptions(tool)} -f ${folder}/objects.yaml`,
      );
    }),
  };
}

function disown(releases: readonly Leaving[]): Step {
  const managers = releases.some(({ release }) => release.helmRelease) ? '"helm-controller" "helm"' : '"helm"';
  // From the last entry to the first, since each removal shifts those after it.
  const template = `{{$at := ""}}{{range $i, $e := .metadata.managedFields}}{{if eq $e.manager ${managers}}}{{$at = printf "%d:%s %s" $i $e.manager $at}}{{end}}{{end}}{{$at}}`;
  const entry = '/metadata/managedFields/%s';
  const patch = `[{"op":"test","path":"${entry}/manager","value":"%s"},{"op":"remove","path":"${entry}"}]`;
  return {
    title: "Remove Helm from each object's managedFields, or fields that you drop later stay alive",
    notes: [],
    commands: [
      'drop_helm() {',
      sh`  entries=$(kubectl get "$@" --show-managed-fields -o ${`go-template=${template}`}) || return`,
      `  for entry in $(printf %s "$entries"); do`,
      `    kubectl patch "$@" --type=json -p "$(printf '${patch}' "\${entry%:*}" "\${entry#*:}" "\${entry%:*}")" || return`,
      '  done',
      '}',
      ...releases.flatMap(({ adopted }) => adopted).map((object) => sh`drop_helm ${kubectlName(object)}`),
    ],
  };
}

function forget(releases: readonly Leaving[]): Step {
  return {
    title: "Delete Helm's record of the release",
    notes: ['Never run helm uninstall: it deletes the objects, CRDs among them.'],
    commands: releases.map(({ release }) => sh`kubectl delete ${recordsOf(release)}`),
  };
}

export function applyOptions(tool: Setting['tool']): string[] {
  return ['--server-side', '--force-conflicts', `--field-manager=${FIELD_MANAGERS[tool]}`];
}
