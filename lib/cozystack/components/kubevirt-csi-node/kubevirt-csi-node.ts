import type { Construct } from 'constructs';
import { Component, configMap, daemonSet, imageFor, Manifest } from '../../../kit';
import type { CSIDriver, DaemonSet, StorageClass } from '../../../kube/k8s';
import { images } from './images';
import { DRIVER, nodePod } from './pod';
import { kubevirtCsiNodeProps, type KubevirtCsiNodeConfig, type KubevirtCsiNodeProps } from './props';
import { grantController, grantNode } from './rbac';

/** The node half of the KubeVirt CSI driver, for a cluster whose nodes are KubeVirt machines. */
export class KubevirtCsiNode extends Component<KubevirtCsiNodeConfig> {
  readonly daemonSet: Manifest<DaemonSet>;
  /** The cluster's default StorageClass, `kubevirt`. */
  readonly storageClass: Manifest<StorageClass>;

  constructor(scope: Construct, id: string, props: KubevirtCsiNodeProps = {}) {
    super(scope, id, kubevirtCsiNodeProps, props, { requires: ['snapshot-controller'] });
    const { namespace, image, infraStorageClass } = this.config;

    grantController(this, namespace);
    configMap(this, { name: 'driver-config', namespace }, { infraClusterLabels: 'csi-driver/cluster=tenant' });
    const pod = nodePod(grantNode(this, namespace), {
      driver: imageFor(this, images.driver, image),
      registrar: imageFor(this, images.registrar),
      livenessProbe: imageFor(this, images.livenessProbe),
    });
    const metadata = { name: 'kubevirt-csi-node', namespace };
    this.daemonSet = daemonSet(this, metadata, {
      overrides: this.config,
      selector: { app: namespace },
      updateStrategy: { type: 'RollingUpdate' },
      pod,
    });

    new Manifest<CSIDriver>(this, {
      apiVersion: 'storage.k8s.io/v1',
      kind: 'CSIDriver',
      metadata: { name: DRIVER },
      spec: { attachRequired: true, podInfoOnMount: true, fsGroupPolicy: 'ReadWriteOnceWithFSType' },
    });
    this.storageClass = new Manifest<StorageClass>(this, {
      apiVersion: 'storage.k8s.io/v1',
      kind: 'StorageClass',
      metadata: { name: 'kubevirt', annotations: { 'storageclass.kubernetes.io/is-default-class': 'true' } },
      provisioner: DRIVER,
      allowVolumeExpansion: true,
      parameters: { ...(infraStorageClass && { infraStorageClassName: infraStorageClass }), bus: 'scsi' },
    });
    new Manifest<{ driver: string; deletionPolicy: string }>(this, {
      apiVersion: 'snapshot.storage.k8s.io/v1',
      kind: 'VolumeSnapshotClass',
      metadata: { name: 'kubevirt-snapshots', labels: { 'velero.io/csi-volumesnapshot-class': 'true' } },
      driver: DRIVER,
      deletionPolicy: 'Delete',
    });
  }
}
