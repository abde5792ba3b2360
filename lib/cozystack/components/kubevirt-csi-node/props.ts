import * as z from 'zod';
import { image, props as p, release } from '../../../kit';

export const kubevirtCsiNodeProps = p.group({
  /** The namespace that the driver runs in. It is also the pods' label `app`, which is the selector. */
  namespace: p.dnsLabel.default('cozy-csi'),
  /** A whole image reference, or the parts of the pinned image to replace. */
  image,
  /** The StorageClass of the outer cluster that backs the volumes. Empty text means that cluster's default. */
  infraStorageClass: z.union([p.dnsName, z.literal('')]).default('replicated'),
  ...p.workload,
  /** The release's own settings. */
  release,
});

export interface KubevirtCsiNodeProps extends z.input<typeof kubevirtCsiNodeProps> {}
export type KubevirtCsiNodeConfig = z.output<typeof kubevirtCsiNodeProps>;
