import type * as z from 'zod';
import * as p from '../../core/props';
import { imageChoice } from '../common/image-choice';

export const objectStorageControllerProps = p.group({
  /** The namespace that the controller runs in. */
  namespace: p.dnsLabel.default('cozy-objectstorage-controller'),
  /** A whole image reference, or the parts of the pinned image to replace. */
  image: imageChoice,
});

export interface ObjectStorageControllerProps extends z.input<typeof objectStorageControllerProps> {}
export type ObjectStorageControllerConfig = z.output<typeof objectStorageControllerProps>;
