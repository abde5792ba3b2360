import type { IConstruct } from 'constructs';
import { checkObjects, type Finding } from '../checks';
import { clusterFindings } from '../checks/synthesis';
import { Cluster } from '../core/cluster';
import type { ClusterProps } from '../core/cluster-props';
import { renderCluster, type RenderedCluster } from '../core/collect';
import { GroundworkError, show } from '../core/errors';
import { applyImagePolicy } from '../core/image-rewrite';
import { addNamespaces } from '../core/order/namespaces';
import { isList } from '../kube/json';
import type { KubeObject } from '../kube/object';
import { App } from '../output/app';

/** A cluster, a construct in one, or plain objects. */
export type Testable = IConstruct | readonly KubeObject[];

/** A cluster named `test`, in an app of its own. */
export function testCluster(props: ClusterProps = {}): Cluster {
  return new Cluster(new App(), 'test', props);
}

/** The final objects of a construct and of all that is inside it. Nothing is checked or written. */
export function objectsOf(subject: Testable): KubeObject[] {
  if (isPlain(subject)) return [...subject];
  const objects = render(subject).releases.flatMap((release) => release.objects);
  return objects.filter(({ source }) => source.node.scopes.includes(subject)).map(({ json }) => json);
}

/** What the checks find in a construct's objects, seen beside the rest of its cluster. */
export function findingsOf(subject: Testable): Finding[] {
  if (isPlain(subject)) return checkObjects(subject);
  return clusterFindings(addNamespaces(render(subject))).flatMap(({ source, ...finding }) =>
    source.node.scopes.includes(subject) ? finding : [],
  );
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

function render(construct: IConstruct): RenderedCluster {
  return applyImagePolicy(renderCluster(clusterOf(construct)));
}
