import { FIELD_MANAGERS, type Delivery } from '../../core/delivery-props';
import { API_SERVICE, APPLICATION, CRD, HELM_RELEASE, JOB } from '../../kube/well-known';
import { textAt } from '../../kube/fields';
import { isCreatedOnce } from '../../kube/gitops-annotations';
import { when } from '../../kube/json';
import { qualifiedKind, typeOf, type KubeObject } from '../../kube/object';
import { script } from '../../kube/script';
import { shellCommand } from '../../kube/shell';
import { needsDecryption } from '../../synth/decryption';
import { holdsVariable } from '../../synth/delivery/substitution';
import type { OrderedRelease } from '../../synth/order';

/** One stage of a release, and the files of its folder that hold it. */
export interface StageFiles {
  readonly objects: readonly KubeObject[];
  readonly files: readonly string[];
  /** Those that SOPS must decrypt first. They are not among `files`. */
  readonly encrypted: readonly string[];
}

/** A call of one of the functions of apply.sh. */
type Step = readonly string[];

const ROLLOUT = ['rolled_out'];

/** The call that waits for each type, and the name that it takes for the type. */
const WAITS = new Map<string, { command: readonly string[]; resource: string }>([
  ['apps/DaemonSet', { command: ROLLOUT, resource: 'daemonsets.apps' }],
  ['apps/Deployment', { command: ROLLOUT, resource: 'deployments.apps' }],
  ['apps/StatefulSet', { command: ROLLOUT, resource: 'statefulsets.apps' }],
  [JOB, { command: ['ready', 'wait', '--for=condition=Complete'], resource: 'jobs.batch' }],
  [API_SERVICE, { command: ['ready', 'wait', '--for=condition=Available'], resource: 'apiservices' }],
  [
    HELM_RELEASE,
    { command: ['ready', 'wait', '--for=condition=Ready'], resource: 'helmreleases.helm.toolkit.fluxcd.io' },
  ],
  [
    APPLICATION,
    {
      command: ['ready', 'wait', '--for=jsonpath={.status.health.status}=Healthy'],
      resource: 'applications.argoproj.io',
    },
  ],
]);

/** The script that applies a cluster. It takes the field manager of the cluster's tool, which can then carry on. */
export function applyScript({ tool }: Delivery, releases: ReadonlyMap<OrderedRelease, readonly StageFiles[]>): string {
  const blocks = [...releases].map(([release, stages]): Step[] => [
    ['release', release.name],
    ...stepsOf(release, stages),
  ]);
  const paragraphs = [[['field_manager', FIELD_MANAGERS[tool]]], ...blocks].map((block) =>
    block.map(shellCommand).join('\n'),
  );
  const decrypts = [...releases.values()].flat().some(({ encrypted }) => encrypted.length > 0);
  return `${script(__dirname, 'apply.sh')}${decrypts ? script(__dirname, 'decrypt.sh') : ''}\n${paragraphs.join('\n\n')}\n`;
}

function stepsOf({ declared, awaited, objects }: OrderedRelease, stages: readonly StageFiles[]): Step[] {
  const { suspend, timeout, substitute } = declared.settings;
  if (suspend) return [['suspended']];
  if (objects.some(({ json }) => holdsVariable(json, substitute))) return [['needs_flux']];
  return [
    ...when(timeout, ['time_limit', timeout ?? '']),
    ...stages.flatMap((stage) => [
      ...applying(stage, stages.length > 1 || stage.encrypted.length > 0 ? stage.files : []),
      // A later stage needs the pods of an earlier one.
      ...(awaited && stage === stages.at(-1) ? awaited : stage.objects).flatMap(waitFor),
    ]),
  ];
}

function applying(stage: StageFiles, files: readonly string[]): Step[] {
  const { objects, encrypted } = stage;
  const crds = objects.filter((object) => typeOf(object) === CRD).map(({ metadata }) => metadata.name);
  const clear = objects.filter((object) => !needsDecryption(object));
  const jobs = objects.filter((object) => typeOf(object) === JOB && !isCreatedOnce(object));
  return [
    ...clear.flatMap((object, index) => (isCreatedOnce(object) ? [once(object, index, stage)] : [])),
    ...jobs.map(({ metadata }) => ['renew', metadata.namespace ?? '', metadata.name, ...files]),
    ...when(files.length > 0 || encrypted.length === 0, ['apply', ...files]),
    ...encrypted.map((file) => ['decrypt', file]),
    ...when(crds.length > 0, ['established', ...crds]),
  ];
}

/** A stage has a file for each object, or one for all. */
function once(object: KubeObject, index: number, { files }: StageFiles): Step {
  const place = files.length > 1 ? `${files[index]}:1` : `${files[0]}:${index + 1}`;
  const { name, namespace } = object.metadata;
  return [
    'once',
    place,
    `${qualifiedKind(object).toLowerCase()}/${name}`,
    ...when(namespace, `--namespace=${namespace}`),
  ];
}

function waitFor(object: KubeObject): Step[] {
  const wait = WAITS.get(typeOf(object));
  // kubectl refuses to follow a rollout that it does not drive.
  if (!wait || textAt(object, 'spec', 'updateStrategy', 'type') === 'OnDelete') return [];
  const { name, namespace } = object.metadata;
  return [[...wait.command, `${wait.resource}/${name}`, ...when(namespace, `--namespace=${namespace}`)]];
}
