import * as z from 'zod';
import { malformedGates, mapOf, show } from '../../kit';
import { versions, type Feature, type KruiseVersion } from './versions';

/** The gates that every version has. */
const COMMON = [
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

/** The others, each with the feature that brings it. */
const ADDED = [
  ['EnablePodProbeMarkerOnServerless', 'serverlessProbes'],
  ['ForceDeleteTimeoutExpectationGate', 'expectationTimeout'],
  ['InPlaceWorkloadVerticalScaling', 'resizing'],
  ['StatefulSetAutoResizePVCGate', 'resizing'],
] as const satisfies [string, Feature][];

export const GATES = [...COMMON, ...ADDED.map(([name]) => name)];

/** Kruise's feature gates, by name. */
export type KruiseFeatureGates = Partial<Record<(typeof GATES)[number], boolean>>;

const asWritten = z.string().superRefine((flag, context) => {
  for (const entry of malformedGates(flag)) {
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

/** The versions whose programs know a gate. They stop at any other. */
export function versionsWith(gate: string): readonly string[] {
  const feature = ADDED.find(([name]) => name === gate)?.[1];
  if (feature) return versions.having(feature);
  return COMMON.some((name) => name === gate) ? versions.names : [];
}

/** What the gates mean for the set of objects. */
export interface Features {
  readonly daemon: boolean;
  readonly podWebhooks: boolean;
  /** The manager serves the webhooks that protect Services and Ingresses, and otherwise removes them. */
  readonly networkProtection: boolean;
  readonly externalCerts: boolean;
  /** The manager may write CA bundles. The chart withdraws that right only when the gate itself is named. */
  readonly certsRole: boolean;
}

export function featuresOf(gates: ReadonlyMap<string, boolean>, { has }: KruiseVersion): Features {
  const protection = gates.get('ResourcesDeletionProtection') ?? gates.get('AllBeta') ?? false;
  return {
    daemon: gates.get('KruiseDaemon') ?? true,
    podWebhooks: gates.get('PodWebhook') ?? true,
    networkProtection: protection || !has('optionalProtection'),
    externalCerts: gates.get('EnableExternalCerts') ?? gates.get('AllAlpha') ?? false,
    certsRole: gates.get('EnableExternalCerts') !== true,
  };
}
