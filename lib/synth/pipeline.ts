/** Synthesis, written once: `synth`, `graph`, `render`, `migrate` and the test helpers all come through here. */
import type { Cluster } from '../core/cluster';
import type { Warning } from '../core/warning-rules';
import { throwIfAny, type Problem } from '../kube/errors';
import { decryptionProblems } from './decryption';
import { prepareDelivery } from './delivery';
import { clusterFindings, customizationsFor, warningsAmong, type ClusterFinding } from './findings';
import type { PlainCluster } from './model';
import { orderReleases, type OrderedRelease } from './order';
import { applyRules, rulesChangeObjects } from './rules';
import { finisher, type Finish } from './rules/finish';
import { assumeSurroundings } from './surroundings';
import { walk } from './walk';
import { warningFindings } from './warnings';

export interface PipelineOptions {
  /** The releases stand for a chart: what they need is taken to be there, and no tool of ours delivers them. */
  readonly alone?: boolean;
  /** The caller may change or keep the objects. */
  readonly copy?: boolean;
  /** Builds each release's delete hooks too. */
  readonly deleteHooks?: boolean;
}

/** A cluster's releases in order, with their objects as they are written. */
export interface ClusterPlan extends PlainCluster<OrderedRelease> {
  readonly warnings: readonly Warning[];
  /** Brings the cluster's rules to an object that is made from the plan, such as one of Flux's. */
  readonly finish: Finish;
}

export interface Outcome {
  readonly plan: ClusterPlan;
  /** Why the releases cannot be delivered in any order. The objects are whole in spite of them. */
  readonly problems: readonly Problem[];
  /** The last step, for a caller that goes that far. Unless `alone`, its findings include the plan's warnings. */
  readonly check: () => ClusterFinding[];
}

export function runPipeline(cluster: Cluster, { alone, copy, deleteHooks }: PipelineOptions = {}): Outcome {
  const walked = walk(cluster, { borrow: !copy && !rulesChangeObjects(cluster.facts), deleteHooks });
  const ruled = applyRules(alone ? assumeSurroundings(walked.cluster) : walked.cluster, cluster._transforms);
  const ordered = orderReleases(ruled);
  const delivered = alone ? { cluster: ordered.cluster, problems: [] } : prepareDelivery(ordered.cluster);

  const declared = delivered.cluster.releases.flatMap((release) => release.declared.warnings);
  const ofOrder = alone ? [] : ordered.warnings.map((one): Warning => ({ rule: 'stuck-bootstrap', ...one }));
  const custom = customizationsFor(cluster);
  const raised = warningFindings(delivered.cluster, [...declared, ...ofOrder], custom.suppressions);
  const warnings = raised.flatMap(({ warning }) => warning ?? []);
  const plan = { ...delivered.cluster, warnings, finish: finisher(cluster.facts, cluster._transforms) };
  return {
    plan,
    problems: alone
      ? []
      : [...walked.problems, ...ordered.problems, ...delivered.problems, ...decryptionProblems(plan)],
    check: () => [...(alone ? [] : raised), ...clusterFindings(plan, custom, alone)],
  };
}

/** Runs the pipeline to its end. Throws on any problem or error, and adds the checks' warnings to the plan's. */
export function planCluster(cluster: Cluster, options?: PipelineOptions): ClusterPlan {
  const { plan, problems, check } = runPipeline(cluster, options);
  throwIfAny(problems);
  return { ...plan, warnings: warningsAmong(check()) };
}
