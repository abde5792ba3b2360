import type { Distribution } from '../../lib/core/distribution';
import type { JsonMap } from '../../lib/kube/json';
import type { KubeObject } from '../../lib/kube/object';

/** What both sides are given. */
export interface Input {
  readonly values: JsonMap;
  readonly version?: string;
  readonly namespace: string;
  readonly kubeVersion: string;
  readonly release: string;
  readonly distribution?: Distribution;
  /** The chart's own values.yaml. */
  readonly defaults: JsonMap;
}

/** A place where we depart from the chart on purpose. The component's page in the manual must list it. */
export interface Correction {
  /** The versions that it holds for. By default all. */
  readonly versions?: readonly string[];
  /** Changes the values that Helm gets, in place. */
  readonly values?: (values: JsonMap, input: Input) => void;
  /** Replaces text in files of a scratch copy of the chart, where Helm would otherwise fail. */
  readonly files?: Readonly<Record<string, readonly [from: RegExp, to: string]>>;
  /** Changes one of Helm's objects, in place. */
  readonly theirs?: (object: KubeObject, input: Input, all: readonly KubeObject[]) => void;
  /** Whether one of Helm's objects is not made. */
  readonly drops?: (object: KubeObject, input: Input) => boolean;
  /** Whether one of our objects has no counterpart in the chart. */
  readonly adds?: (object: KubeObject, input: Input) => boolean;
  /** Changes an object of either side, in place, to hide what cannot be compared. */
  readonly both?: (object: KubeObject, input: Input) => void;
}

/** Values to draw from, by the end of a key: `port` serves `prometheus.port`, unless that has a list of its own. */
export type Choices = Readonly<Record<string, readonly unknown[]>>;

/** One chart, and how it is held against one component. */
export interface Subject {
  /** The component's name on the command line. */
  readonly component: string;
  /** The versions to give as `--chart-version`, if the chart has several. */
  readonly versions?: readonly string[];
  /** The chart's name. It is looked for as `<name>-<version>.tgz` and `<name>-<version>/`, or without a version. */
  readonly chart: string;
  /** The namespaces to draw from. */
  readonly namespaces: readonly string[];
  /** The release names to draw from. By default, the component's name. */
  readonly releases?: readonly string[];
  /** The distributions to draw from, if the component's objects depend on that. */
  readonly distributions?: readonly Input['distribution'][];
  /** The values without which the chart gives nothing, by dotted key. Those that are drawn win. */
  readonly required?: Readonly<JsonMap>;
  /** The objects that the chart's `lookup` finds. By default it finds none. */
  readonly lookups?: (input: Input) => readonly KubeObject[];
  /** What our reader gets, where that is not the values alone. */
  readonly documents?: (input: Input) => readonly JsonMap[];
  /** More flags for `helm template`. */
  readonly flags?: (input: Input) => readonly string[];
  /** The APIs that the chart is told the cluster has. */
  readonly apis?: readonly string[];
  /** The keys to draw. By default, those of the reader that fill a prop. */
  readonly keys?: (version: string | undefined) => readonly string[];
  /** What to draw for a key that neither the common choices nor the type of the chart's default can serve. */
  readonly choices: Choices;
  /** By their names. */
  readonly corrections: Readonly<Record<string, Correction>>;
  /** The messages with which we refuse what Helm renders, because it cannot work. The manual must list these too. */
  readonly refusals: readonly RegExp[];
}
