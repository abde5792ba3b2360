import type * as z from 'zod';
import { image, props as p, release } from '../../../kit';

export const objectStorageControllerProps = p.group({
  /** The namespace that the controller runs in. */
  namespace: p.dnsLabel.default('cozy-objectstorage-controller'),
  /** A whole image reference, or the parts of the pinned image to replace. */
  image,
  ...p.workload,
  /** The release's own settings. */
  release,
});

export interface ObjectStorageControllerProps extends z.input<typeof objectStorageControllerProps> {}
export type ObjectStorageControllerConfig = z.output<typeof objectStorageControllerProps>;
