import type { IConstruct } from 'constructs';
import { checkObjects, type Finding } from '../review/checks';
import { Cluster } from '../core/cluster';
import type { ClusterProps } from '../core/cluster-props';
import { GroundworkError, show } from '../kube/errors';
import { isList } from '../kube/json';
import type { KubeObject } from '../kube/object';
import { App } from '../output/app';
import { isWithin } from '../synth/model';
import { runPipeline } from '../synth/pipeline';

/** A cluster, a construct in one, or plain objects. */
export type Testable = IConstruct | readonly KubeObject[];

/** A cluster named `test`, in an app of its own. */
export function testCluster(props: ClusterProps = {}): Cluster {
  return new Cluster(new App(), 'test', props);
}

/** The objects of a construct and of all that is inside it, as synthesis writes them. Nothing is checked. */
export function objectsOf(subject: Testable): KubeObject[] {
  if (isPlain(subject)) return [...subject];
  const { plan } = runPipeline(clusterOf(subject), { copy: true });
  // What synthesis adds belongs to the cluster, and to none of its releases.
  return plan.releases
    .flatMap(({ objects }) => objects)
    .filter(({ source, isAdded }) => isWithin(isAdded ? plan.path : source, subject.node.path))
    .map(({ json }) => json);
}

/** What the checks find in a construct's objects, seen beside the rest of its cluster. */
export function findingsOf(subject: Testable): Finding[] {
  if (isPlain(subject)) return checkObjects(subject);
  const findings = runPipeline(clusterOf(subject), { copy: true }).check();
  return findings.flatMap(({ source, place, ...finding }) => (isWithin(source, subject.node.path) ? finding : []));
}

export function isPlain(subject: Testable): subject is readonly KubeObject[] {
  return isList(subject);
}

export function clusterOf(construct: IConstruct): Cluster {
  // Matchers are given whatever a test passes to `expect`.
  const cluster = construct?.node?.scopes.findLast((scope) => Cluster.isCluster(scope));
  if (cluster) return cluster;
  throw new GroundworkError({
    where: '',
    message:
      `${construct?.node?.path ?? show(construct)} is in no cluster. Give a cluster such as testCluster(), a construct in one, or a list of objects.`.trim(),
  });
}
