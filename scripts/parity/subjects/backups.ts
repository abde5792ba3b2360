import { listAt } from '../../../lib/kube/fields';
import type { Subject } from '../subject';
import { SWITCH, valueOf, WHOLE_IMAGE } from './common';

const REVIEWS = [
  { apiGroups: ['authentication.k8s.io'], resources: ['tokenreviews'], verbs: ['create'] },
  { apiGroups: ['authorization.k8s.io'], resources: ['subjectaccessreviews'], verbs: ['create'] },
];

/** Cozystack's packages/system/backup-controller. */
export const backups: Subject = {
  component: 'backup-controller',
  chart: 'backup-controller',
  namespaces: ['cozy-backup-controller', 'backups'],
  choices: { image: WHOLE_IMAGE, enable: SWITCH, bindAddress: [':9090', '127.0.0.1:8080'] },
  corrections: {
    'leader-election': { adds: ({ metadata }) => metadata.name === 'backup-controller-leader-election' },
    'metrics-reviews': {
      theirs(object, input) {
        if (object.kind !== 'ClusterRole' || !valueOf(input, 'backupController.metrics.enable')) return;
        object.rules = [...listAt(object, 'rules'), ...REVIEWS];
      },
    },
  },
  refusals: [],
};
