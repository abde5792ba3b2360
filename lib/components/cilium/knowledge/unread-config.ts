import { identityOf, typeOf, type KubeObject } from '../../../kube/object';
import { abridge } from '../../../review/diff/lists';
import { templateChanges } from '../../../review/diff/restarts';
import type { Finding, Risk } from '../../../review/diff/risks/risk';

const READERS = [
  { apiVersion: 'apps/v1', kind: 'DaemonSet', name: 'cilium' },
  { apiVersion: 'apps/v1', kind: 'Deployment', name: 'cilium-operator' },
];

/** The agent takes `cilium-config` from the API server, so no field of its pod shows that it reads it. */
export const unreadConfig: Risk = {
  id: 'cilium-restart',
  title: 'Settings of Cilium that its running pods do not read',
  advice: ["Run kubectl rollout restart, or set the chart's rollOutCiliumPods and operator.rollOutPods."],
  find: ({ changed, after }) =>
    changed.flatMap(({ after: config, fields }) => {
      const keys = fields.flatMap(({ path: [map, key] }) => (map === 'data' && key !== undefined ? key : []));
      if (typeOf(config) !== '/ConfigMap' || config.metadata.name !== 'cilium-config' || keys.length === 0) return [];
      const restarts = (workload: KubeObject): boolean =>
        changed.some((pair) => pair.after === workload && templateChanges(pair).length > 0);
      return READERS.flatMap((reader): Finding[] => {
        const workload = after.get(identityOf({ ...reader, metadata: { ...config.metadata, name: reader.name } }));
        if (!workload || restarts(workload)) return [];
        return [[workload, `does not restart, and keeps the old ${abridge([...new Set(keys)], 4)}`]];
      });
    }),
};
