import type { Subject } from '../subject';
import { backups } from './backups';
import { bootbox } from './bootbox';
import { bucket, bucketUi } from './bucket';
import { cilium } from './cilium';
import { cozyCilium } from './cozy-cilium';
import { systemServices } from './cozystack-system';
import { dashboard } from './dashboard';
import { etcdOperator } from './etcd-operator';
import { httpCache } from './http-cache';
import { installer } from './installer';
import { kamaji } from './kamaji';
import { kruise } from './kruise';
import { kubeOvn } from './kube-ovn';
import { kubernetes } from './kubernetes';
import { linstor } from './linstor';
import { linstorScheduler } from './linstor-scheduler';
import { packages } from './packages';
import { platform } from './platform';
import { seaweedFs } from './seaweedfs';
import { seaweedFsSystem } from './seaweedfs-system';
import { tenant } from './tenant';

export const SUBJECTS: readonly Subject[] = [
  cilium,
  cozyCilium,
  kubeOvn,
  kruise,
  etcdOperator,
  tenant,
  linstor,
  linstorScheduler,
  ...systemServices,
  installer,
  backups,
  kamaji,
  dashboard,
  bootbox,
  bucket,
  bucketUi,
  httpCache,
  seaweedFs,
  seaweedFsSystem,
  kubernetes,
  packages,
  platform,
];
