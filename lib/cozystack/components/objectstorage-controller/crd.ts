import { kindNames, schema as s, type Crd } from '../../../kit';

export const GROUP = 'objectstorage.k8s.io';

/** Upstream puts these on every object. The API server refuses a CRD under `k8s.io` without the first. */
export const ANNOTATIONS = {
  'api-approved.kubernetes.io':
    'https://github.com/kubernetes/enhancements/tree/master/keps/sig-storage/1979-object-storage-support',
  [`${GROUP}/authors`]: 'Kubernetes Authors',
  [`${GROUP}/license`]: 'Apache V2',
  [`${GROUP}/support`]: 'https://github.com/kubernetes-sigs/container-object-storage-api',
};

function cosiKind(kind: string, plural: string, scope: Crd['scope'], description: string, schema: s.Schema): Crd {
  const subresources = schema.properties?.status && { status: {} };
  return {
    group: GROUP,
    names: kindNames(kind, plural),
    scope,
    description,
    metadata: { annotations: ANNOTATIONS },
    versions: [{ name: 'v1alpha1', subresources, schema }],
  };
}

export function crds(): Crd[] {
  const text = s.string();
  const driver = { driverName: text, parameters: s.map(text) };
  const deletionPolicy = s.string({ default: 'Retain' });
  const reference = {
    apiVersion: text,
    fieldPath: text,
    kind: text,
    name: text,
    namespace: text,
    resourceVersion: text,
    uid: text,
  };

  const bucketClass = s.resource({ ...driver, deletionPolicy }, { required: ['deletionPolicy', 'driverName'] });
  const accessClass = s.resource(
    { ...driver, authenticationType: text },
    { required: ['authenticationType', 'driverName'] },
  );
  const bucket = s.resource({
    spec: s.object(
      {
        ...driver,
        bucketClaim: s.atomic(s.object(reference)),
        bucketClassName: text,
        deletionPolicy,
        existingBucketID: text,
        protocols: s.strings(),
      },
      { required: ['bucketClaim', 'bucketClassName', 'driverName', 'protocols'] },
    ),
    status: s.object({ bucketID: text, bucketReady: s.boolean() }),
  });
  const claim = s.resource({
    spec: s.object(
      { bucketClassName: text, existingBucketName: text, protocols: s.strings() },
      { required: ['protocols'] },
    ),
    status: s.object({ bucketName: text, bucketReady: s.boolean() }, { required: ['bucketReady'] }),
  });
  const access = s.resource({
    spec: s.object(
      {
        bucketAccessClassName: text,
        bucketClaimName: text,
        credentialsSecretName: text,
        protocol: text,
        serviceAccountName: text,
      },
      { required: ['bucketAccessClassName', 'bucketClaimName', 'credentialsSecretName'] },
    ),
    status: s.object({ accessGranted: s.boolean(), accountID: text }),
  });

  return [
    cosiKind('BucketClass', 'bucketclasses', 'Cluster', 'Which driver makes a bucket, and how.', bucketClass),
    cosiKind('Bucket', 'buckets', 'Cluster', 'A bucket in an object store.', bucket),
    cosiKind('BucketClaim', 'bucketclaims', 'Namespaced', 'A request for a bucket.', claim),
    cosiKind('BucketAccessClass', 'bucketaccessclasses', 'Cluster', 'How a driver grants access.', accessClass),
    cosiKind('BucketAccess', 'bucketaccesses', 'Namespaced', "A request for a claimed bucket's credentials.", access),
  ];
}
