/** What a GitOps tool delivers as one: a release, or the releases of a group. */
import type { Problem } from '../../kube/errors';
import { handedDown, type ReleaseSettings } from '../../core/release-props';
import { append } from '../../kube/multimap';
import { typeOf } from '../../kube/object';
import { WEBHOOK_CONFIGURATIONS } from '../../kube/well-known';
import { objectsIn, type PlainCluster } from '../model';
import type { OrderedRelease } from '../order';
import { isServedByPods } from '../order/stages';
import { sortTopologically } from '../order/topology';

/** The releases of one Kustomization or Application. */
export interface Unit {
  /** The name of its group, or else of its release. */
  readonly name: string;
  readonly isGroup: boolean;
  readonly releases: readonly OrderedRelease[];
  readonly settings: ReleaseSettings;
  /** The units that must be ready first. */
  readonly after: readonly Unit[];
  /** Argo CD's: the length of the longest chain that it waits for. */
  readonly wave: number;
}

type Ordered = PlainCluster<OrderedRelease>;

/** The cluster with the settings of each step or part completed by those of its release. */
export function inheritSettings(cluster: Ordered): Ordered {
  const byName = new Map<string | undefined, OrderedRelease>(cluster.releases.map((one) => [one.name, one]));
  const settingsOf = ({ stepOf, declared }: OrderedRelease): ReleaseSettings => {
    const outer = byName.get(stepOf ?? declared.partOf);
    return outer ? { ...handedDown(settingsOf(outer)), ...declared.settings } : declared.settings;
  };
  const releases = cluster.releases.map((one) => ({
    ...one,
    declared: { ...one.declared, settings: settingsOf(one) },
  }));
  return { ...cluster, releases };
}

/** The group of a release, where the cluster's tool can give it one. Under Argo CD a chart is an Application itself. */
function groupOf({ facts: { delivery } }: Ordered, { declared }: OrderedRelease): string | undefined {
  const standsAlone = delivery.tool === 'kubectl' || (delivery.tool === 'argo-cd' && declared.installsChart);
  return standsAlone ? undefined : declared.settings.group;
}

/** The units, each after those that it waits for, and the groups that wait in a circle. */
export function unitsOf(cluster: Ordered): { units: Unit[]; problems: Problem[] } {
  const unitOf = new Map(cluster.releases.map((one) => [one.name, groupOf(cluster, one) ?? one.name]));
  const members = new Map<string, OrderedRelease[]>();
  for (const release of cluster.releases) append(members, unitOf.get(release.name) ?? release.name, release);
  const prerequisitesOf = (name: string): string[] =>
    (members.get(name) ?? [])
      .flatMap(({ after }) => [...after.keys()].flatMap((first) => unitOf.get(first) ?? []))
      .filter((first) => first !== name);

  const { order, cycles } = sortTopologically(members.keys(), prerequisitesOf);
  const units = new Map<string, Unit>();
  for (const name of order) {
    const releases = members.get(name) ?? [];
    // Flux would hold a release for ever behind a suspended one, so it waits for what that one does.
    const first = prerequisitesOf(name)
      .flatMap((other) => units.get(other) ?? [])
      .flatMap((unit) => (unit.settings.suspend ? unit.after : unit));
    const after = [...new Set(first)];
    units.set(name, {
      name,
      isGroup: releases.some((release) => groupOf(cluster, release) !== undefined),
      releases,
      settings: releases[0]?.declared.settings ?? {},
      after,
      wave: after.reduce((wave, other) => Math.max(wave, other.wave + (startsWith(releases, other) ? 0 : 1)), 0),
    });
  }
  const problems = cycles
    .filter((cycle) => cycle.some((name) => units.get(name)?.isGroup))
    .map((cycle) => ({
      where: cluster.path,
      setting: 'release.group',
      message: `leaves these waiting for each other: ${cycle.join(', ')}. Put them all in one group, or take out of its group the release that waits. groundwork graph shows the links.`,
    }));
  return { units: [...units.values()], problems };
}

/** Argo CD has no way to wait until an Application is applied and no longer, so such a step joins its release's wave. */
function startsWith([step]: readonly OrderedRelease[], other: Unit): boolean {
  const isOwn = ({ name, stepOf, startsEarly }: OrderedRelease): boolean =>
    name === step?.stepOf || (stepOf === step?.stepOf && startsEarly === true);
  return step?.startsEarly === true && other.releases.some(isOwn);
}

/** Whether a webhook or an API server runs in it, whether or not any of its objects passes through that. */
export function servesApiServer({ releases }: Unit): boolean {
  return objectsIn(releases).some((json) => WEBHOOK_CONFIGURATIONS.includes(typeOf(json)) || isServedByPods(json));
}

/** Whether some of its objects must wait for a webhook or an API server that runs in it. */
export function hasGuardedStage({ releases }: Unit): boolean {
  return releases.some(({ stages }) => stages.some(({ name }) => name === 'guarded'));
}
