import { LinstorScheduler, readLinstorSchedulerValues } from '../../../components/linstor-scheduler';
import { FULL } from '../bundles';
import { defineNativeRelease } from '../definition';
import { certManager } from './cert-manager';
import { linstor } from './linstor';

export const linstorScheduler = defineNativeRelease('linstor-scheduler', {
  in: FULL,
  namespace: 'cozy-linstor',
  after: [linstor, certManager],
  native: { construct: LinstorScheduler, read: readLinstorSchedulerValues },
});
