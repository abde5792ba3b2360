import * as z from 'zod';
import { props as p } from '../../../kit';
import { application } from '../../application-props';

export const bucketProps = p.group({
  /** The web interface: as a Flux HelmRelease like the chart's, as plain objects, or none. */
  ui: z.enum(['helm', 'native', 'none']).default('helm'),
  /** Keeps Flux and Argo CD from pruning the BucketClaim, which would delete the data. */
  protect: z.boolean().default(true),
  ...application,
});

export interface BucketProps extends z.input<typeof bucketProps> {}
export type BucketConfig = z.output<typeof bucketProps>;
