import { object, type Cases } from '../fixtures';

const hook = (hooks: string) => object('v1', 'ConfigMap', 'apps/a', {}, { annotations: { 'helm.sh/hook': hooks } });

export const delivery: Cases = {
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
