import { App } from 'cdk8s';
import type { Finding } from '../checks/rule';
import { checkCluster } from '../checks/synthesis';
import { Cluster } from '../core/cluster';
import { renderCluster, type RenderedRelease } from '../core/collect';
import { GroundworkError, type Problem } from '../core/errors';
import { applyImagePolicy, applyImagePolicyTo } from '../core/image-rewrite';
import { Release } from '../core/release';
import { valueAt } from '../kube/json';
import type { KubeObject } from '../kube/object';
import type { ChartMapping, ReadValues } from '../values/reader';

/** One component as its chart would give it. */
export interface RenderedAlone {
  readonly objects: KubeObject[];
  /** What the chart has as hooks: the steps of an upgrade, and of a removal. */
  readonly hooks: KubeObject[];
  readonly warnings: Problem[];
}

/** Builds and checks one component from its values, assuming that what it requires is there. */
export function renderAlone<Props>(mapping: ChartMapping<Props>, values: ReadValues<Props>): RenderedAlone {
  const cluster = new Cluster(new App(), 'values', values.cluster);
  try {
    new mapping.construct(cluster, values.id, values.props);
  } catch (error) {
    throw GroundworkError.is(error) ? new GroundworkError(error.problems.map((one) => values.trace(one))) : error;
  }
  const rendered = applyImagePolicy(renderCluster(cluster));
  const { releases } = rendered;
  const declared = releases.flatMap((release) => release.declared?.warnings ?? []).map((one) => values.trace(one));
  const locate = ({ object, path }: Finding): string | undefined => values._placeOf(path, valueAt(object, path));
  const objectsOf = ({ objects }: RenderedRelease): KubeObject[] => objects.map(({ json }) => json);
  return {
    objects: releases.filter((release) => !release.declared?.upgradeStep).flatMap(objectsOf),
    hooks: [
      ...releases.filter((release) => release.declared?.upgradeStep).flatMap(objectsOf),
      ...deleteHooks(releases),
    ],
    warnings: [...values.warnings, ...declared, ...checkCluster(rendered, { alone: true, locate })],
  };
}

export function deleteHooks(releases: readonly RenderedRelease[]): KubeObject[] {
  return releases.flatMap(({ chart }) => {
    const hooks = Release.isRelease(chart) ? chart.deleteHooks() : [];
    applyImagePolicyTo(hooks, Cluster.of(chart).facts.images);
    return hooks;
  });
}
