import { isForFirstInstall } from '../../kube/gitops-annotations';
import { describeObject, type KubeObject } from '../../kube/object';
import { compare, type Comparison } from '../diff/comparison';
import { reportOn, type Remark, type Report, type RiskReport } from '../diff/report';
import { RISKS } from '../diff/risks';
import { defaultedFields } from '../diff/risks/defaulted';
import { firstInstalls, isInstallHook } from '../diff/risks/first-install';
import { immutableFields } from '../diff/risks/immutable';
import { casualtyOf } from '../diff/risks/pruned';
import { renamedReleases } from '../diff/risks/renamed-releases';
import { usedBy, withKeysOf } from './adoption';
import type { Step } from './shell';

/** All that `handover` says, as plain JSON. */
export interface Handover extends Omit<Report, 'kept' | 'removed'> {
  /** Objects that nothing manages afterwards. */
  readonly leftBehind: readonly Remark[];
  readonly unchanged: readonly string[];
  /** What to mend before there are steps. */
  readonly refusal?: string;
  readonly steps: readonly Step[];
}

/** What the switch would change, and what the steps need to know of that. */
export interface Review {
  readonly report: Omit<Handover, 'steps'>;
  /** Those of the generated objects that the synthesized ones use, and lack. */
  readonly needed: ReadonlySet<KubeObject>;
  /** Whether applying the synthesized objects would fail or uninstall something. */
  readonly blocked: boolean;
}

const BLOCKING = new Set([immutableFields.id, defaultedFields.id, renamedReleases.id]);
/** Nothing prunes what the new tool has never applied, so that is left behind instead. */
const PRUNING = new Set(RISKS.filter(({ needsPruning }) => needsPruning).map(({ id }) => id));

/** @param generated Those of the running objects whose content a chart has made up. */
export function reviewSwitch(
  running: readonly KubeObject[],
  synthesized: readonly KubeObject[],
  generated: ReadonlySet<KubeObject>,
): Review {
  const comparison = compare(running, withKeysOf([...generated], synthesized));
  const { summary, risks, images, restarts, added, changed } = reportOn(comparison);
  const removed = new Set(comparison.removed);
  const needed = new Set([...generated].filter((object) => removed.has(object)).filter(usedBy(synthesized)));
  const fateOf = (object: KubeObject): string => {
    if (!removed.has(object)) return 'the keys that only Helm has set stay';
    if (needed.has(object)) return 'keep it: the synthesized objects use it, and do not hold its content';
    if (generated.has(object)) return 'keep it while pods use it';
    const casualty = casualtyOf(object);
    return casualty ? `deleting it would also delete ${casualty}` : 'delete it once nothing needs it';
  };
  const install = firstInstallIn(comparison);
  return {
    report: {
      summary,
      risks: [...install, ...risks.filter(({ id }) => !PRUNING.has(id) && id !== firstInstalls.id)],
      images,
      restarts,
      leftBehind: [...new Set([...generated, ...removed])].map((object) => ({
        object: describeObject(object),
        message: fateOf(object),
      })),
      added,
      changed,
      unchanged: comparison.unchanged.map(describeObject),
      refusal: install.length > 0 ? 'Give the chart installed: true, synthesize, and run this again.' : undefined,
    },
    needed,
    blocked: risks.some(({ id }) => BLOCKING.has(id)),
  };
}

/** Whatever is handed over is installed, so nothing that is meant for an installation may reach it. */
function firstInstallIn({ added, after }: Comparison): RiskReport[] {
  const hooks = added.filter(isInstallHook);
  const findings = [
    ...hooks.map((hook) => ({
      object: describeObject(hook),
      message: 'is a hook for an installation, and would run against live data',
    })),
    ...[...after.values()]
      .filter((object) => isForFirstInstall(object) && !hooks.includes(object))
      .map((object) => ({ object: describeObject(object), message: 'is rendered with installed: false' })),
  ];
  const { id, title, advice } = firstInstalls;
  return findings.length > 0 ? [{ id, title, advice, findings }] : [];
}
