import { App } from 'cdk8s';
import type { Finding } from '../../review/checks/rule';
import { Cluster } from '../../core/cluster';
import type { ClusterProps } from '../../core/cluster-props';
import { GroundworkError, type Problem } from '../../kube/errors';
import { valueAt } from '../../kube/json';
import type { KubeObject } from '../../kube/object';
import type { ChartMapping, ReadValues } from './reader';
import { warningsAmong } from '../../synth/findings';
import { objectsIn } from '../../synth/model';
import { runPipeline } from '../../synth/pipeline';

/** One component as its chart would give it. */
export interface RenderedAlone {
  readonly objects: KubeObject[];
  /** What the chart has as hooks: the steps of an upgrade, and of a removal. */
  readonly hooks: KubeObject[];
  readonly warnings: Problem[];
  /** The values' facts, with the prerequisites and namespaces that were taken to be there. */
  readonly facts: ClusterProps;
}

/** Builds and checks one component from its values. Its problems are told in terms of those. */
export function renderAlone<Props>(mapping: ChartMapping<Props>, values: ReadValues<Props>): RenderedAlone {
  const cluster = new Cluster(new App(), 'values', values.cluster);
  try {
    new mapping.construct(cluster, values.id, values.props);
  } catch (error) {
    throw GroundworkError.is(error) ? new GroundworkError(error.problems.map((one) => values.trace(one))) : error;
  }
  const { plan, check } = runPipeline(cluster, { alone: true, copy: true, deleteHooks: true });
  const { releases, facts } = plan;
  const locate = ({ object, path }: Finding): string | undefined => values._placeOf(path, valueAt(object, path));
  return {
    objects: objectsIn(releases.filter(({ declared }) => !declared.hook)),
    hooks: [
      ...objectsIn(releases.filter(({ declared }) => declared.hook)),
      ...releases.flatMap(({ deleteHooks }) => deleteHooks),
    ],
    warnings: [
      ...values.warnings,
      ...plan.warnings.map((one) => ({ ...values.trace(one), rule: one.rule })),
      ...warningsAmong(check(), locate),
    ],
    facts: { ...values.cluster, provides: facts.provides, existingNamespaces: facts.existingNamespaces },
  };
}
