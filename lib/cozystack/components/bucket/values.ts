import { valuesReader } from '../../../kit';
import { isOn } from '../../../kit/values';
import { readApplication, tenantKeys } from '../../application-values';
import { Bucket } from './bucket';
import { bucketProps, type BucketProps } from './props';

/** Reads the values of Cozystack's bucket chart. */
export const readBucketValues = valuesReader<BucketProps>({
  name: 'bucket',
  construct: Bucket,
  props: bucketProps,
  keys: {
    'helmRelease.enabled': { to: 'ui', read: (value) => (isOn(value) ? 'helm' : 'none') },
    ...tenantKeys('seaweedfs'),
  },
  finish: readApplication,
});
