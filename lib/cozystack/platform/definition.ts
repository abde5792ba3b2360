/** The form of a file of `releases/`, which holds all that the platform knows of one release. */
import type { Construct } from 'constructs';
import type { Capability, ClusterFacts, JsonMap, Release, SettingProblem, Traits } from '../../kit';
import type { Draft } from '../../kit/values';
import type { ClusterProps } from '../../core/cluster-props';
import type { Addresses } from '../network';
import type { ValuesReader } from '../../sources/values/reader';
import type { CozystackBundle } from './bundles';
import type { SharedConfig } from './shared-props';

/** What a release may know of its platform. */
export interface ReleaseContext {
  readonly config: SharedConfig;
  readonly facts: ClusterFacts;
  readonly addresses: Addresses;
  /** It becomes plain objects. */
  readonly native: boolean;
  /** The user's values for it, as they were given. */
  readonly given?: JsonMap | string;
  /** The keys of the ConfigMap `cozystack`. */
  settings(): JsonMap;
}

/** A strategic merge patch, which names its object. */
export interface Patch extends JsonMap {
  readonly kind: string;
  readonly metadata: { readonly name: string };
}

/** Cozystack's packages assume Talos. This undoes an assumption that the cluster's traits contradict. */
export interface Adaptation {
  /** The package's values file for Talos is left out. */
  readonly notTalos?: boolean;
  readonly values?: JsonMap;
  readonly patches?: readonly Patch[];
}

export interface ChartInput {
  /** Files in the chart's package, if more than `values.yaml` counts. */
  readonly valuesFiles?: readonly string[];
  readonly values: JsonMap;
  /** The part of `values` that the user gave. */
  readonly overrides: JsonMap;
  /** Changes to what the chart renders, where it has no value for them. */
  readonly patches: readonly Patch[];
}

export interface NativeContext {
  readonly facts: ClusterFacts;
  readonly input: ChartInput;
  readonly clusterValues: JsonMap;
  /** Whether the platform or the cluster has something. */
  has(capability: Capability): boolean;
  /** Reports something about the release's values. */
  warn(message: string): void;
}

/** A release's construct, which gets its props from the values that the chart would get. */
export interface NativeForm<Props extends object = object, Built extends Release = Release> {
  readonly construct: new (scope: Construct, id: string, props?: Props) => Built;
  readonly read: ValuesReader<Props>;
  /** `native: 'all'` leaves it out, since that meant a shorter list before, and going native needs a handover. */
  readonly extended?: boolean;
  /** What the chart cannot have been installed without, though some bundles lack it. */
  readonly assumes?: readonly Capability[];
  /** The layers of values for the reader, where these are more than the HelmRelease's. */
  layers?(context: NativeContext): object[];
  /** Props over those that the reader gives. `stated` has the facts that it has found in the values. */
  adjust?(context: NativeContext, stated: ClusterProps): Props;
}

interface Parts {
  /** The bundles that install it unless it is disabled. */
  readonly in?: readonly CozystackBundle[];
  /** The bundles that install it once it is enabled. */
  readonly optionalIn?: readonly CozystackBundle[];
  /** By default `cozy-` and its name. */
  readonly namespace?: string;
  /** By default `cozy-` and its name. */
  readonly chart?: string;
  /** Helm's name for it, if that is not its name. */
  readonly releaseName?: string;
  readonly privileged?: boolean;
  /** Its pods need volumes of the default StorageClass. */
  readonly claimsVolumes?: boolean;
  /** It is installed only with OIDC. */
  readonly oidc?: boolean;
  /** What it waits for, as far as the bundle has that. */
  readonly after?: readonly ReleaseDefinition[];
  /** Replaces `after` in single bundles. */
  readonly afterIn?: Partial<Record<CozystackBundle, readonly ReleaseDefinition[]>>;
  /** Those among them that it waits for only with OIDC. */
  readonly onlyWithOidc?: readonly ReleaseDefinition[];
  readonly provides?: Capability;
  /** The API group that it brings, where no capability stands for that. */
  readonly serves?: string;
  /** The bundles whose pod network it is. */
  readonly podNetworkIn?: readonly CozystackBundle[];
  valuesFiles?(context: ReleaseContext): string[];
  /** What the bundle gives its chart. */
  values?(context: ReleaseContext): JsonMap;
  adapt?(traits: Traits, facts: ClusterFacts): Adaptation;
  /** The keys that the ConfigMap `cozystack` has for its sake. */
  settings?(context: ReleaseContext): Record<string, string | undefined>;
  errors?(context: ReleaseContext): SettingProblem[];
  warnings?(context: ReleaseContext): SettingProblem[];
  /** Refuses or warns of what a running platform's ConfigMap says, or leaves unsaid. */
  reviewValues?(draft: Draft, context: ReleaseContext): void;
}

export interface ReleaseDefinition<Name extends string = string> extends Parts {
  readonly name: Name;
  readonly native?: NativeForm;
}

export type NativeDefinition<Name extends string, Props extends object, Built extends Release> = Parts & {
  readonly name: Name;
  readonly native: NativeForm<Props, Built>;
};

export function defineRelease<Name extends string>(name: Name, parts: Parts): ReleaseDefinition<Name> {
  return { name, ...parts };
}

/** A release that can be plain objects too. */
export function defineNativeRelease<Name extends string, Props extends object, Built extends Release>(
  name: Name,
  parts: Parts & { readonly native: NativeForm<Props, Built> },
): NativeDefinition<Name, Props, Built> {
  return { name, ...parts };
}
