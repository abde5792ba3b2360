import type { Construct } from 'constructs';
import { custom, NEVER_PRUNED, type Manifest } from '../../../kit';
import { Application } from '../../application';
import { companionRelease } from '../../application-objects';
import { bucketClassKey, bucketKey, bucketUiKey, bucketUiNames, COSI_VERSION, soleMakerOf } from '../../storage';
import { dashboardAccess, readNamed } from '../../tenant-access';
import { BucketUi } from '../bucket-ui';
import { bucketProps, type BucketConfig, type BucketProps } from './props';

/** An S3 bucket in the tenant's object store, with keys that the tenant may read. */
export class Bucket extends Application<BucketConfig> {
  /** The BucketClaim. Deleting it deletes the data. */
  readonly claim: Manifest;
  /** The Secret to which the store writes the address and the keys, as JSON under `BucketInfo`. */
  readonly secretName: string;
  /** The web interface, where it is `native`. */
  readonly ui?: BucketUi;

  /** @param id Names the objects. Cozystack's API puts `bucket-` before the name that a user gives it. */
  constructor(scope: Construct, id: string, props: BucketProps = {}) {
    super(scope, id, bucketProps, props);
    this.refuse(this.outsideTenant());
    const { name, namespace, config } = this;
    const store = this.locationOf('seaweedfs', 'A bucket needs an object store.');
    const metadata = { name, namespace };
    this.secretName = name;

    this.claim = custom(
      this,
      { apiVersion: COSI_VERSION, kind: 'BucketClaim' },
      { ...metadata, annotations: config.protect ? NEVER_PRUNED : undefined },
      { bucketClassName: store, protocols: ['s3'] },
    );
    custom(this, { apiVersion: COSI_VERSION, kind: 'BucketAccess' }, metadata, {
      bucketAccessClassName: store,
      bucketClaimName: name,
      credentialsSecretName: this.secretName,
      protocol: 's3',
    });
    this.declare({
      creates: [{ kind: 'Secret', name: this.secretName, namespace }],
      follows: [bucketClassKey(store)],
      provides: [bucketKey(namespace, name)],
    });

    const names = bucketUiNames(name);
    dashboardAccess(this, metadata, 'use', [
      readNamed('', 'secrets', this.secretName, names.credentials),
      readNamed('networking.k8s.io', 'ingresses', names.ui),
    ]);

    if (config.ui === 'native') this.ui = new BucketUi(this, names.ui, { bucket: name });
    if (config.ui === 'helm') {
      this.declare({ requires: ['cozystack'] });
      soleMakerOf(this, bucketUiKey(namespace, name), `give the bucket "ui: 'none'"`);
      companionRelease(this, { name: `${name}-system`, namespace }, 'cozy-bucket', { bucketName: name });
    }
  }
}
