import { object, type Cases } from '../fixtures';

const hook = (hooks: string) => object('v1', 'ConfigMap', 'apps/a', {}, { annotations: { 'helm.sh/hook': hooks } });

const RBAC = 'rbac.authorization.k8s.io';
const temporary = { annotations: { 'groundwork/hook': 'temporary' } };
const account = (metadata = {}) => object('v1', 'ServiceAccount', 'apps/hook', {}, metadata);
const role = (verbs: string[], resources: string[], metadata = {}) =>
  object(`${RBAC}/v1`, 'ClusterRole', 'hook', { rules: [{ apiGroups: [RBAC], resources, verbs }] }, metadata);
const binding = (name: string, metadata = {}) => {
  const subjects = [{ kind: 'ServiceAccount', name: 'hook', namespace: 'apps' }];
  const roleRef = { apiGroup: RBAC, kind: 'ClusterRole', name };
  return object(`${RBAC}/v1`, 'ClusterRoleBinding', 'hook', { subjects, roleRef }, metadata);
};

export const delivery: Cases = {
  'hook-rights': {
    fails: [
      [[binding('cluster-admin', temporary)], 'rights to everything'],
      [[binding('edit'), account(temporary)], 'the right to impersonate'],
      [[binding('hook'), role(['*'], ['clusterroles'], temporary)], 'the right to bind and escalate'],
    ],
    passes: [
      [binding('cluster-admin'), account()],
      [binding('view', temporary)],
      [binding('hook', temporary), role(['get', 'update'], ['*'], temporary)],
    ],
  },
  'delete-hook': { fails: [[[hook('post-install, pre-delete')], 'pre-delete hook']], passes: [[hook('post-upgrade')]] },
  'unrun-hook': {
    fails: [
      [[hook('test')], '"test", which no install or upgrade runs'],
      [[hook('test-success')], 'test-success'],
      [[hook('pre-rollback, post-rollback')], 'post-rollback'],
      [[hook('pre-instal')], 'unless you meant "pre-install"'],
    ],
    passes: [
      [hook('pre-upgrade,pre-rollback')],
      [hook('pre-delete')],
      [object('v1', 'ConfigMap', 'apps/a', {}, { annotations: { a: 'test' } })],
    ],
  },
};
