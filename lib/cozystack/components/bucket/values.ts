import { readApplication, tenantKeys } from '../../application-values';
import { valuesReader } from '../../../sources/values/reader';
import { isOn } from '../../../sources/values/rows';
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
