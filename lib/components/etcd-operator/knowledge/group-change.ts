import { listAt } from '../../../kube/fields';
import { typeOf, type KubeObject } from '../../../kube/object';
import type { Comparison, Side } from '../../../review/diff/comparison';
import type { Finding, Risk } from '../../../review/diff/risks/risk';
import { AENIX_GROUP, COZYSTACK_GROUP } from '../groups';

export const groupChange: Risk = {
  id: 'etcd-api-group',
  title: 'etcd-operator changes its API group',
  advice: [
    "Move each etcd cluster with the operator's own tool, etcd-migrate, before its old EtcdCluster is deleted.",
    "EtcdOperator's page in the manual has the steps.",
  ],
  find: (comparison) => [...operatorChange(comparison), ...replacedClusters(comparison)],
};

/** An operator is known by its right to write the status of a group's clusters, whatever its release is named. */
function operatorRole(side: Side, group: string): KubeObject | undefined {
  const manages = (rule: unknown): boolean =>
    listAt(rule, 'apiGroups').includes(group) && listAt(rule, 'resources').includes('etcdclusters/status');
  return [...side.values()].find((object) => object.kind === 'ClusterRole' && listAt(object, 'rules').some(manages));
}

const DIRECTIONS = [
  [AENIX_GROUP, COZYSTACK_GROUP],
  [COZYSTACK_GROUP, AENIX_GROUP],
] as const;

function operatorChange({ before, after }: Comparison): Finding[] {
  return DIRECTIONS.flatMap(([from, to]): Finding[] => {
    const role = operatorRole(after, to);
    if (!role || !operatorRole(before, from) || operatorRole(after, from)) return [];
    return [
      [role, `the operator now serves ${to} alone, so nothing repairs, scales or backs up an EtcdCluster of ${from}`],
    ];
  });
}

function replacedClusters({ added, removed }: Comparison): Finding[] {
  return DIRECTIONS.flatMap(([from, to]) =>
    removed
      .filter((old) => typeOf(old) === `${from}/EtcdCluster`)
      .flatMap(({ metadata: { name, namespace } }) =>
        added.filter(
          (next) =>
            typeOf(next) === `${to}/EtcdCluster` &&
            next.metadata.name === name &&
            next.metadata.namespace === namespace,
        ),
      )
      .map((next): Finding => [
        next,
        `it starts as an empty cluster, and deleting the one of ${from} stops the pods that hold the data`,
      ]),
  );
}
