import * as z from 'zod';
import { show } from '../../core/errors';
import { mapOf } from '../../core/props';

/** The gates of the pinned image. */
export const GATES = [
  'AllAlpha',
  'AllBeta',
  'CloneSetEventHandlerOptimization',
  'CloneSetPartitionRollback',
  'CloneSetShortHash',
  'DaemonWatchingPod',
  'DeletionProtectionForCRDCascadingGate',
  'EnableExternalCerts',
  'EnhancedLivenessProbe',
  'ImagePullJobGate',
  'InPlaceUpdateEnvFromMetadata',
  'KruiseDaemon',
  'KruisePodReadinessGate',
  'PodIndexLabel',
  'PodProbeMarkerGate',
  'PodUnavailableBudgetDeleteGate',
  'PodUnavailableBudgetUpdateGate',
  'PodWebhook',
  'PreDownloadImageForDaemonSetUpdate',
  'PreDownloadImageForInPlaceUpdate',
  'PreparingUpdateAsUpdate',
  'RecreatePodWhenChangeVCTInCloneSetGate',
  'ResourceDistributionGate',
  'ResourcesDeletionProtection',
  'SidecarSetPatchPodMetadataDefaultsAllowed',
  'SidecarTerminator',
  'StatefulSetAutoDeletePVC',
  'StatefulSetStartOrdinal',
  'TemplateNoDefaults',
  'WorkloadSpread',
] as const;

/** Kruise's feature gates, by name. */
export type KruiseFeatureGates = Partial<Record<(typeof GATES)[number], boolean>>;

/** One item of the flag, with the booleans that Go's `ParseBool` takes. */
const ENTRY = /^\s*(\w+)\s*=\s*(?:(1|t|T|true|True|TRUE)|0|f|F|false|False|FALSE)\s*$/;

const entriesOf = (flag: string): string[] => flag.split(',').filter(Boolean);

const asWritten = z.string().superRefine((flag, context) => {
  for (const entry of entriesOf(flag).filter((item) => !ENTRY.test(item))) {
    context.addIssue(`${show(entry)} would stop both programs at start-up. Write Name=true or Name=false.`);
  }
});

// A group would reorder its keys, and another order of the flag restarts the pods.
const byName: z.ZodType<KruiseFeatureGates, KruiseFeatureGates> = mapOf(z.boolean(), z.enum(GATES));

export const featureGates = z.union([asWritten, byName]);

/** The value of `--feature-gates`. */
export function gatesFlag(gates: string | KruiseFeatureGates): string {
  if (typeof gates === 'string') return gates;
  return Object.entries(gates)
    .map(([name, on]) => `${name}=${on}`)
    .join(',');
}

/** The gates that a flag names. As in the programs, the last mention wins. */
export function parseGates(flag: string): Map<string, boolean> {
  return new Map(
    entriesOf(flag).flatMap((entry) => {
      const [, name, on] = ENTRY.exec(entry) ?? [];
      return name === undefined ? [] : [[name, on !== undefined] as const];
    }),
  );
}

export function unknownGates(gates: ReadonlyMap<string, boolean>): string[] {
  return [...gates.keys()].filter((name) => !GATES.some((known) => known === name));
}

/** What the gates mean for the set of objects. */
export interface Features {
  readonly daemon: boolean;
  readonly podWebhooks: boolean;
  readonly externalCerts: boolean;
  /** The manager may write CA bundles. The chart withdraws that right only when the gate itself is named. */
  readonly certsRole: boolean;
}

export function featuresOf(gates: ReadonlyMap<string, boolean>): Features {
  return {
    daemon: gates.get('KruiseDaemon') ?? true,
    podWebhooks: gates.get('PodWebhook') ?? true,
    externalCerts: gates.get('EnableExternalCerts') ?? gates.get('AllAlpha') ?? false,
    certsRole: gates.get('EnableExternalCerts') !== true,
  };
}
