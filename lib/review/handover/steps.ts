import { FIELD_MANAGERS, type Delivery } from '../../core/delivery-props';
import { NEVER_PRUNED } from '../../kube/gitops-annotations';
import { when } from '../../kube/json';
import { groupOf, type KubeObject } from '../../kube/object';
import { exceptName } from './adoption';
import { removeHelmRelease, stopInstaller, suspend } from './flux-steps';
import { refuseHelmChart, releaseFromK3s, removeHelmChart } from './k3s-steps';
import type { InstalledRelease } from './release';
import { asOperand, sh, type Step } from './shell';

/** Where a handover runs. */
export interface Setting {
  /** What applies the release from now on. */
  readonly tool: Delivery['tool'];
  /** The words that run this command. */
  readonly groundwork: readonly string[];
  /** The manifest that was reviewed, unless it cannot be read again. */
  readonly manifest?: string;
  /** The synthesized release, if kubectl can read it. */
  readonly synthesized?: { readonly path: string; readonly kustomize: boolean };
}

interface Plan extends Setting {
  readonly release: InstalledRelease;
  readonly adopted: readonly KubeObject[];
  readonly generated: readonly KubeObject[];
  /** Those of the generated objects that the synthesized ones use, and lack. */
  readonly needed: readonly KubeObject[];
  /** Whether applying the synthesized release would fail or uninstall something. */
  readonly blocked: boolean;
}

export function stepsOf(plan: Plan): Step[] {
  const { helmRelease, helmChart, cozystack } = plan.release;
  return [
    ...when(cozystack, stopInstaller(plan.release)),
    ...(helmRelease ? [suspend(helmRelease)] : []),
    ...(helmChart ? [releaseFromK3s(helmChart)] : []),
    save(plan),
    ...when(plan.needed.length > 0, keep(plan)),
    adopt(plan),
    disown(plan),
    forget(plan.release),
    ...(helmRelease ? [removeHelmRelease(helmRelease, cozystack || plan.tool === 'kubectl')] : []),
    ...(helmChart ? [removeHelmChart(helmChart)] : []),
    switchOver(plan),
  ];
}

const backupOf = ({ storageNamespace, name }: InstalledRelease): string => `handover-${storageNamespace}-${name}`;
const recordsOf = ({ storageNamespace, name }: InstalledRelease): string[] => [
  'secrets',
  '-n',
  storageNamespace,
  '-l',
  `owner=helm,name=${name}`,
];

function save({ release, groundwork, manifest }: Plan): Step {
  const folder = backupOf(release);
  const named = [release.name, '-n', release.storageNamespace];
  return {
    title: 'Save the release, and keep pruning off',
    notes: ['The folder holds Secrets. An earlier copy is never overwritten.'],
    commands: [
      ...when(!release.helmRelease && !release.helmChart, ...refuseHelmChart(release.name)),
      sh`mkdir -m 700 ${folder}`,
      sh`echo '*' > ${folder}/.gitignore`,
      sh`helm get manifest ${named} > ${folder}/manifest.yaml`,
      sh`helm get values ${named} -o yaml > ${folder}/values.yaml`,
      sh`kubectl get ${recordsOf(release)} -o yaml > ${folder}/secrets.yaml`,
      // This fails if what is installed is not what the report is about.
      ...(manifest === undefined ? [] : [sh`${groundwork} diff ${asOperand(manifest)} ${folder}/manifest.yaml`]),
    ],
  };
}

function keep({ needed }: Plan): Step {
  const marks = Object.entries({ ...NEVER_PRUNED, 'helm.sh/resource-policy': 'keep' }).map((mark) => mark.join('='));
  return {
    title: 'Protect what Helm generated from pruning',
    notes: [
      'A Job of the synthesized release leaves what exists. It would replace a lost key, which others still trust.',
    ],
    commands: needed.map((object) => sh`kubectl annotate --overwrite ${kubectlName(object)} ${marks}`),
  };
}

function adopt({ release, tool, groundwork, adopted, generated }: Plan): Step {
  const folder = backupOf(release);
  const options = [
    '--print-objects',
    '-n',
    release.namespace,
    ...generated.flatMap((one) => ['--except', exceptName(one)]),
  ];
  return {
    title: `Apply Helm's own objects as ${FIELD_MANAGERS[tool]}`,
    notes: [
      'This undoes edits made in the cluster to fields that the chart sets. kubectl diff, with these options, shows them.',
      ...when(generated.length > 0, 'What Helm generated is left out, or a later apply would erase its keys.'),
    ],
    commands: when(
      adopted.length > 0,
      sh`${groundwork} handover ${folder}/manifest.yaml ${options} > ${folder}/objects.yaml`,
      sh`kubectl apply ${applyOptions(tool)} -f ${folder}/objects.yaml`,
    ),
  };
}

function disown({ release, adopted }: Plan): Step {
  const managers = release.helmRelease ? '"helm-controller" "helm"' : '"helm"';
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
      ...adopted.map((object) => sh`drop_helm ${kubectlName(object)}`),
    ],
  };
}

function forget(release: InstalledRelease): Step {
  return {
    title: "Delete Helm's record of the release",
    notes: ['Never run helm uninstall: it deletes the objects, CRDs among them.'],
    commands: [sh`kubectl delete ${recordsOf(release)}`],
  };
}

function switchOver({ tool, synthesized, blocked }: Plan): Step {
  const title = 'Switch to the synthesized objects';
  const last = 'Upgrade in a separate commit, and turn pruning on last.';
  if (blocked)
    return {
      title,
      notes: ['Not yet: first fix the immutable fields, strategies and renamed releases that the report names.', last],
      commands: [],
    };
  if (tool !== 'kubectl') {
    const by = tool === 'flux' ? 'Flux' : 'Argo CD';
    return {
      title,
      notes: [`Commit them with prune: false in the cluster's delivery, and let ${by} apply them.`, last],
      commands: [],
    };
  }
  const apply = sh`kubectl apply ${applyOptions(tool)}`;
  if (!synthesized) return { title, notes: [`Give them to: ${apply} -f -`, last], commands: [] };
  const source = [...(synthesized.kustomize ? ['-k'] : ['-R', '-f']), asOperand(synthesized.path)];
  return { title, notes: [last], commands: [`${apply} ${sh`${source}`}`] };
}

function applyOptions(tool: Setting['tool']): string[] {
  return ['--server-side', '--force-conflicts', `--field-manager=${FIELD_MANAGERS[tool]}`];
}

/** The group keeps kubectl from taking a kind for another of the same name. */
function kubectlName(object: KubeObject): string[] {
  const { name, namespace } = object.metadata;
  const kind = [object.kind.toLowerCase(), groupOf(object)].filter(Boolean).join('.');
  return [`${kind}/${name}`, ...(namespace ? ['-n', namespace] : [])];
}
