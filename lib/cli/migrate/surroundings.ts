import { App } from 'cdk8s';
import { Cluster } from '../../core/cluster';
import type { ClusterProps } from '../../core/cluster-props';
import { renderCluster } from '../../core/collect';
import { existingNamespaces, namespaceOwners, namespacesUsedBy } from '../../core/order/namespaces';
import type { ChartMapping, ReadValues } from '../../values/reader';

/** The values' facts, and what `render` assumes: that the component's prerequisites and namespaces are there. */
export function withSurroundings(mapping: ChartMapping<object>, values: ReadValues<object>): ClusterProps {
  const cluster = new Cluster(new App(), 'values', values.cluster);
  new mapping.construct(cluster, values.id, values.props);
  const { releases } = renderCluster(cluster);

  const needed = releases.flatMap(({ declared }) => (declared ? [...declared.requires, ...declared.expects] : []));
  const used = releases.flatMap((release) => [...namespacesUsedBy(release).keys()]);
  const present = new Set([...existingNamespaces(cluster), ...namespaceOwners(releases).keys()]);
  const { facts } = cluster;
  return {
    ...values.cluster,
    provides: [...new Set([...facts.provides, ...needed.filter((capability) => !cluster.has(capability, cluster))])],
    existingNamespaces: [...new Set([...facts.existingNamespaces, ...used.filter((name) => !present.has(name))])],
  };
}
