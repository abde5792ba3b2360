import { valuesReader } from '../../../kit';
import { readNamespace } from '../../../kit/values';
import { KubevirtCsiNode } from './kubevirt-csi-node';
import { kubevirtCsiNodeProps, type KubevirtCsiNodeProps } from './props';

/** Reads the values of Cozystack's kubevirt-csi-node chart. */
export const readKubevirtCsiNodeValues = valuesReader<KubevirtCsiNodeProps>({
  name: 'kubevirt-csi-node',
  construct: KubevirtCsiNode,
  props: kubevirtCsiNodeProps,
  keys: { storageClass: 'infraStorageClass', 'csiDriver.image': 'image' },
  finish: readNamespace,
});
