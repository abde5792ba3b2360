import * as z from 'zod';
import { image, props as p, release } from '../../../kit';
import { cozystackImages } from '../../images';

export const cozystackControllerProps = p.group({
  /** A whole image reference, or the parts of the pinned image to replace. */
  image,
  /** Logs at the debug level. */
  debug: z.boolean().default(false),
  /** Sends anonymous usage figures to the Cozystack project. */
  telemetry: z.boolean().default(true),
  /** The version of Cozystack that the controller reports. It does not follow `image`. */
  cozystackVersion: z.string().default(cozystackImages.cozystackController.tag),
  /** What `CozystackApi` runs as, for the controller to restart it. By default a Deployment only if the control plane is hosted. */
  apiKind: z.enum(['DaemonSet', 'Deployment']).optional(),
  ...p.workload,
  /** The release's own settings. */
  release,
});

export interface CozystackControllerProps extends z.input<typeof cozystackControllerProps> {}
export type CozystackControllerConfig = z.output<typeof cozystackControllerProps>;
