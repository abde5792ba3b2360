import { describeObject, type KubeObject } from '../../kube/object';
import { compare } from '../diff/comparison';
import { reportOn, type Remark, type Report, type RiskReport } from '../diff/report';
import { defaultedFields } from '../diff/risks/defaulted';
import { immutableFields } from '../diff/risks/immutable';
import { RISKS } from '../diff/risks';
import { casualtyOf } from '../diff/risks/pruned';
import { renamedReleases } from '../diff/risks/renamed-releases';
import { uninstalls } from '../diff/risks/uninstalls';
import { generatedObjects, placeIn, usedBy, withKeysOf } from './adoption';
import { withoutOwnChart, type InstalledRelease } from './release';
import type { Step } from './shell';
import { stepsOf, type Setting } from './steps';

/** All that `handover` says, as plain JSON. */
export interface Handover extends Omit<Report, 'kept' | 'removed'> {
  readonly release: InstalledRelease;
  /** Objects of the release that nothing manages afterwards. */
  readonly leftBehind: readonly Remark[];
  readonly unchanged: readonly string[];
  readonly steps: readonly Step[];
}

/** Risks with which applying the synthesized release would fail or uninstall something. */
const BLOCKING = new Set([immutableFields.id, defaultedFields.id, renamedReleases.id]);
const PRUNING = new Set(RISKS.filter(({ needsPruning }) => needsPruning).map(({ id }) => id));

export function planHandover(
  installed: readonly KubeObject[],
  synthesized: readonly KubeObject[],
  release: InstalledRelease,
  setting: Setting,
): Handover {
  const old = placeIn(release.namespace, withoutOwnChart(installed, release.name), synthesized);
  const current = placeIn(release.namespace, synthesized, synthesized);
  const generated = new Set(generatedObjects(old, current));
  const comparison = compare(old, withKeysOf([...generated], current));
  const { summary, risks, images, restarts, added, changed } = reportOn(comparison);
  const removed = new Set(comparison.removed);
  const adopted = [...comparison.before.values()].filter((object) => !generated.has(object));
  const needed = new Set([...generated].filter((object) => removed.has(object)).filter(usedBy(current)));
  const blocked = risks.some(({ id }) => BLOCKING.has(id));
  // With its HelmChart beside it, the manifest cannot be held against the installed one.
  const manifest = old.length === installed.length ? setting.manifest : undefined;
  const fateOf = (object: KubeObject): string => {
    if (!removed.has(object)) return 'the keys that only Helm has set stay';
    if (needed.has(object)) return 'keep it: the synthesized objects use it, and do not hold its content';
    if (generated.has(object)) return 'keep it while pods use it';
    const casualty = casualtyOf(object);
    return casualty ? `deleting it would also delete ${casualty}` : 'delete it once nothing needs it';
  };

  return {
    release,
    summary,
    // Nothing prunes what the new tool has never applied, so that is left behind instead.
    risks: withOwnUninstall(
      release,
      risks.filter(({ id }) => !PRUNING.has(id)),
    ),
    images,
    restarts,
    leftBehind: [...new Set([...generated, ...removed])].map((object) => ({
      object: describeObject(object),
      message: fateOf(object),
    })),
    added,
    changed,
    unchanged: comparison.unchanged.map(describeObject),
    steps: stepsOf({ ...setting, manifest, release, adopted, generated: [...generated], needed: [...needed], blocked }),
  };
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
