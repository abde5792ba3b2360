import type * as z from 'zod';
import { image, props as p } from '../../../kit';
import { application } from '../../application-props';

export const bucketUiProps = p.group({
  /** The name of the `Bucket`, which is not the bucket's name in the store. It starts the host name too. */
  bucket: p.text(
    "the start of a Service's name: a letter, then at most 59 lower-case letters, digits and inner dashes",
    /^[a-z](?:[a-z0-9-]{0,58}[a-z0-9])?$/,
  ),
  /** Secrets of your own. A Job makes those that are not named. */
  existingSecrets: p
    .group({
      /** Has the keys `accessKey`, `secretKey` and `endpoint`, the last without a scheme. */
      credentials: p.dnsName.optional(),
      /** Has the key `auth`, with a line for each user as htpasswd writes it. */
      auth: p.dnsName.optional(),
    })
    .prefault({}),
  /** The Job that makes the Secrets. */
  secretsJob: p
    .group({
      /** An image with bash, jq and kubectl: a whole reference, or the parts of the pin to replace. */
      image,
    })
    .prefault({}),
  /** A whole image reference, or the parts of the pinned image to replace. */
  image,
  ...p.workload,
  ...application,
});

export interface BucketUiProps extends z.input<typeof bucketUiProps> {}
export type BucketUiConfig = z.output<typeof bucketUiProps>;
