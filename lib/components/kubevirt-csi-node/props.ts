import * as z from 'zod';
import * as p from '../../core/props';
import { imageChoice } from '../common/image-choice';

export const kubevirtCsiNodeProps = p.group({
  /** The namespace that the driver runs in. It is also the pods' label `app`, which is the selector. */
  namespace: p.dnsLabel.default('cozy-csi'),
  /** A whole image reference, or the parts of the pinned image to replace. */
  image: imageChoice,
  /** The StorageClass of the outer cluster that backs the volumes. Empty text means that cluster's default. */
  infraStorageClass: z.union([p.dnsName, z.literal('')]).default('replicated'),
});

export interface KubevirtCsiNodeProps extends z.input<typeof kubevirtCsiNodeProps> {}
export type KubevirtCsiNodeConfig = z.output<typeof kubevirtCsiNodeProps>;
