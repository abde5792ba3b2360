import { valuesReader } from '../../../kit';
import { same } from '../../../kit/values';
import { clusterKeys, readApplication, tenantKeys } from '../../application-values';
import { BucketUi } from './bucket-ui';
import { bucketUiProps, type BucketUiProps } from './props';

/** Reads the values of Cozystack's system chart `bucket`, which is a bucket's web interface. */
export const readBucketUiValues = valuesReader<BucketUiProps>({
  name: 'bucket-ui',
  construct: BucketUi,
  props: bucketUiProps,
  keys: {
    bucketName: 'bucket',
    ...same('existingSecrets.credentials', 'existingSecrets.auth'),
    ...tenantKeys('host', 'ingress'),
    ...clusterKeys('clusterissuer'),
  },
  finish: (draft) => {
    readApplication(draft);
    if (draft.value('bucketName') === undefined) draft.set('bucket', 'cozystack', 'bucketName');
  },
});
