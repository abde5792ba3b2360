/** What goes into a chart's templates and what comes out, whether Helm runs them or they are code. */
import type { SettingProblem } from '../../core/component';
import type { JsonMap } from '../../kube/json';
import type { KubeObject } from '../../kube/object';

/** All that shapes a rendering, beside the chart itself. */
export interface Request {
  readonly releaseName: string;
  readonly namespace: string;
  readonly values: JsonMap;
  readonly kubeVersion: string;
  readonly apis: readonly string[];
  readonly installed?: boolean;
  /** Unset, a call of `lookup` is refused. */
  readonly lookups?: readonly KubeObject[];
  /** The names of the chart's Secrets that are in the cluster already. */
  readonly existingSecrets?: readonly string[];
}

/** One run of the templates. */
export interface Pass extends Omit<Request, 'installed' | 'existingSecrets'> {
  /** Stand-ins for the existing Secrets, which `lookup` finds after any of `lookups`. */
  readonly standIns?: readonly KubeObject[];
  readonly isUpgrade: boolean;
  /** Counts from 0. A later round must show another time than the first. */
  readonly round: number;
}

/** An object of a chart. */
export interface TemplateObject {
  readonly json: KubeObject;
  /** The chart's file that it came from, such as `shop/templates/service.yaml` or `shop/crds/widgets.yaml`. */
  readonly template: string;
}

export interface RenderedObject extends TemplateObject {
  /** Some of its fields are `UNSTABLE`. */
  readonly isUnstable?: boolean;
}

/** Runs a chart's templates. */
export interface Engine {
  readonly run: (pass: Pass) => readonly TemplateObject[];
  /** The APIs that the chart has asked the cluster for so far, or may. */
  readonly askedApis: () => readonly string[];
  /** Whether the runs so far show that neither an upgrade nor another round can give anything else. */
  readonly isSettled?: () => boolean;
}

/** How an upgrade differs from an install. */
export interface Contrast {
  /** The objects that only one of them gives, or gives otherwise, each with no more than its identity and events. */
  readonly objects: readonly TemplateObject[];
  /** Why the chart refuses the one that was not asked for. */
  readonly refusal?: string;
}

/** What running the templates tells. */
export interface Outcome {
  readonly objects: readonly RenderedObject[];
  readonly contrast: Contrast;
  /** The Secrets that the chart gives without any values, if it gives any with these. */
  readonly publicSecrets: readonly KubeObject[];
  readonly askedApis: readonly string[];
}

/** That, and what reading them does. */
export interface Rendering extends Outcome {
  readonly unknownValues: readonly SettingProblem[];
  /** Keys of the values that may name an existing Secret or have cert-manager make one, if some object is unstable. */
  readonly secretKeys: readonly string[];
  /** Some template is a hook before the release, with these values or with others. */
  readonly hasPreHooks: boolean;
}

/** Whether a file is in a chart's `crds` folder, whose objects Helm installs before all else. */
export function isInCrdsFolder(template: string): boolean {
  return /^[^/]+\/(?:charts\/[^/]+\/)*crds\//.test(template);
}

/** `.Release.Revision`. Files have no history, so every upgrade is the first. */
export function revisionOf({ isUpgrade }: Pick<Pass, 'isUpgrade'>): number {
  return isUpgrade ? 2 : 1;
}
