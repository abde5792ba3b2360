/** Restates what `dependsOn` and cdk8s's `addDependency` say of constructs, in names of releases and paths of objects. */
import { ApiObject, Chart } from 'cdk8s';
import type { IConstruct } from 'constructs';
import type { Cluster } from '../core/cluster';
import type { Problem } from '../kube/errors';
import { Release } from '../core/release';
import { append } from '../kube/multimap';
import type { PlainObject } from './model';

interface Resolved {
  readonly releasesBefore: (chart: Chart) => string[];
  readonly withPrerequisites: (object: PlainObject) => PlainObject;
  readonly problems: Problem[];
}

export class Dependencies {
  private readonly stated: (readonly [construct: IConstruct, dependency: IConstruct])[] = [];

  note(construct: IConstruct): void {
    if (Release.isRelease(construct)) for (const other of construct._dependencies) this.stated.push([construct, other]);
    for (const other of construct.node.dependencies) this.stated.push([construct, other]);
  }

  resolve(cluster: Cluster, charts: readonly { chart: Chart; name: string }[]): Resolved {
    const names = new Map(charts.map(({ chart, name }) => [chart, name]));
    const releases = new Map<Chart, string[]>();
    const objects = new Map<string, string[]>();
    const problems: Problem[] = [];

    for (const [construct, dependency] of this.stated) {
      const first = chartsOf(dependency).map((chart) => names.get(chart));
      if (first.includes(undefined)) {
        const message = `depends on ${dependency.node.path}, which is not in the cluster ${cluster.name}. Remove that dependency.`;
        problems.push({ where: construct.node.path, message });
        continue;
      }
      for (const chart of chartsOf(construct)) for (const name of first) if (name) append(releases, chart, name);
      if (Chart.isChart(construct) || Chart.isChart(dependency)) continue;
      const chart = chartAround(construct);
      if (!chart || chart !== chartAround(dependency)) continue;
      const before = objectPaths(dependency, chart);
      for (const path of objectPaths(construct, chart)) {
        for (const other of before) if (other !== path) append(objects, path, other);
      }
    }
    return {
      releasesBefore: (chart) => releases.get(chart) ?? [],
      withPrerequisites: (object) => {
        const after = objects.size > 0 ? objects.get(object.source) : undefined;
        return after ? { ...object, after } : object;
      },
      problems,
    };
  }
}

/** The chart that a construct is, or is part of. One that only groups charts stands for them all. */
function chartsOf(construct: IConstruct): Chart[] {
  const chart = chartAround(construct);
  return chart ? [chart] : construct.node.findAll().filter((child) => Chart.isChart(child));
}

function chartAround(construct: IConstruct): Chart | undefined {
  let scope: IConstruct | undefined = construct;
  while (scope && !Chart.isChart(scope)) scope = scope.node.scope;
  return scope;
}

function objectPaths(scope: IConstruct, chart: Chart): string[] {
  const objects = scope.node.findAll().filter((child) => ApiObject.isApiObject(child) && child.chart === chart);
  return objects.map(({ node }) => node.path);
}
