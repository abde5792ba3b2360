/** Handing over one release. */
import { when } from '../../kube/json';
import type { KubeObject } from '../../kube/object';
import { asStored } from '../diff/comparison';
import type { RiskReport } from '../diff/report';
import { uninstalls } from '../diff/risks/uninstalls';
import { asComparable, generatedObjects, placeIn } from './adoption';
import { removeHelmRelease, suspend } from './flux-steps';
import { applyOptions, leaveHelm, type Leaving, type Setting } from './helm-steps';
import { releaseFromK3s, removeHelmChart } from './k3s-steps';
import { checkLiveState } from './live-steps';
import { withoutOwnChart, type InstalledRelease } from './release';
import { reviewSwitch, type Handover } from './review';
import { asOperand, sh, type Step } from './shell';

export interface ReleaseHandover extends Handover {
  readonly release: InstalledRelease;
}

export interface ReleaseSetting extends Setting {
  /** The manifest that was reviewed, unless it cannot be read again. */
  readonly manifest?: string;
  /** The synthesized files or folders in their order, if kubectl can read them. */
  readonly onDisk?: readonly { readonly path: string; readonly kustomize: boolean }[];
  /** Stops a program that applies the HelmRelease, and would resume it. */
  readonly stopInstaller?: Step;
}

export function planHandover(
  installed: readonly KubeObject[],
  synthesized: readonly KubeObject[],
  release: InstalledRelease,
  setting: ReleaseSetting,
): ReleaseHandover {
  const old = placeIn(release.namespace, withoutOwnChart(installed, release.name), synthesized).map(asStored);
  const current = placeIn(release.namespace, synthesized, synthesized);
  const generated = generatedObjects(old, current);
  const { report, needed, blocked } = reviewSwitch(asComparable(old, current), current, new Set(generated));
  const leaving: Leaving = {
    release,
    adopted: old.filter((object) => !generated.includes(object)),
    generated,
    needed: [...needed],
    // With its HelmChart beside it, the manifest cannot be held against the installed one.
    manifest: old.length === installed.length ? setting.manifest : undefined,
  };
  const { helmRelease, helmChart } = release;
  const { stopInstaller, tool } = setting;
  const steps = [
    checkLiveState([leaving], current, setting),
    ...(stopInstaller ? [stopInstaller] : []),
    ...(helmRelease ? [suspend(helmRelease)] : []),
    ...(helmChart ? [releaseFromK3s(helmChart)] : []),
    ...leaveHelm([leaving], setting),
    ...(helmRelease ? [removeHelmRelease(helmRelease, stopInstaller !== undefined || tool === 'kubectl')] : []),
    ...(helmChart ? [removeHelmChart(helmChart)] : []),
    switchOver(setting, blocked),
  ];
  return { release, ...report, risks: withOwnUninstall(release, report.risks), steps: when(!report.refusal, ...steps) };
}

function switchOver({ tool, onDisk }: ReleaseSetting, blocked: boolean): Step {
  const step = (note?: string, commands: string[] = []): Step => ({
    title: 'Switch to the synthesized objects',
    notes: [...(note ? [note] : []), 'Upgrade in a separate commit, and turn pruning on last.'],
    commands,
  });
  if (blocked)
    return step('Not yet: first fix the immutable fields, strategies and renamed releases that the report names.');
  if (tool !== 'kubectl') {
    return step(
      `Commit them with prune: false in the cluster's delivery, and let ${tool === 'flux' ? 'Flux' : 'Argo CD'} apply them.`,
    );
  }
  const apply = ['kubectl', 'apply', ...applyOptions(tool)];
  if (!onDisk) return step(sh`Give them to: ${apply} -f -`);
  return step(
    undefined,
    onDisk.map(({ path, kustomize }) => sh`${apply} ${kustomize ? ['-k'] : ['-R', '-f']} ${asOperand(path)}`),
  );
}

/** The object that manages the release is in neither side, but is the first thing not to delete. */
function withOwnUninstall(
  { helmRelease, helmChart, name }: InstalledRelease,
  risks: readonly RiskReport[],
): readonly RiskReport[] {
  const manager = helmRelease ?? helmChart;
  if (!manager) return risks;
  const [kind, state, tool] = helmRelease ? ['HelmRelease', 'suspended', 'Flux'] : ['HelmChart', 'unmanaged', 'k3s'];
  const own = {
    object: `${kind} ${manager.namespace}/${manager.name}`,
    message: `deleting it before it is ${state} makes ${tool} uninstall the release ${name}; follow the steps in order`,
  };
  const [first, ...others] = risks;
  if (first?.id === uninstalls.id) return [{ ...first, findings: [own, ...first.findings] }, ...others];
  return [{ id: uninstalls.id, title: uninstalls.title, findings: [own] }, ...risks];
}
