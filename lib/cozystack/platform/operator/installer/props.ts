import * as z from 'zod';
import { image, props as p, release } from '../../../../kit';
import { OPERATOR_VARIANTS } from '../../../control-plane';
import { images } from './images';

const source = p.group({
  /** An `oci://` artifact or a Git repository. With empty text the operator makes no Flux source. */
  url: p
    .text('a URL that starts with oci://, https://, http:// or ssh://', /^$|^(oci|https?|ssh):\/\/\S+$/)
    .default(`oci://${images.packages.repository}`),
  /** The revision, as `key=value` pairs between commas: `tag=v1.0.0`, `branch=main`. Empty text leaves it to Flux. */
  ref: z.string().default(`digest=${images.packages.digest}`),
  /** The kind of Flux source that the platform's PackageSource names. It should match `url`. */
  kind: z.enum(['OCIRepository', 'GitRepository']).default('OCIRepository'),
  /** The folder of the source that holds `core/platform`. */
  path: z.string().min(1).default('/'),
});

export const cozystackInstallerProps = p.group({
  /** How the operator reaches the API server. By default it follows from the distribution, and is `talos` without one. */
  variant: z.enum(OPERATOR_VARIANTS).optional(),
  /** A whole image reference, or the parts of the pinned image to replace. */
  image,
  /** Where the platform's charts come from. */
  source: source.prefault({}),
  /** Sends anonymous usage figures to the Cozystack project. */
  telemetry: z.boolean().default(true),
  ...p.workload,
  /** The release's own settings. */
  release,
});

export interface CozystackInstallerProps extends z.input<typeof cozystackInstallerProps> {}
export type CozystackInstallerConfig = z.output<typeof cozystackInstallerProps>;
