import { column, schema as s } from '../../../kit';
import { texts } from '../../../kit/schemas';

export const AGE = column('Age', '.metadata.creationTimestamp', 'date');
export const CLUSTER = column('Cluster', '.spec.clusterRef.name');
export const PHASE = column('Phase', '.status.phase');

export const reference = (): s.Schema => s.atomic(s.object({ name: s.string({ default: '' }) }));
export const conditions = (): s.Schema => s.array(s.condition());

/** Where a snapshot is kept. `name` is the schema of the fields that must be given. */
export function location(name: s.Schema = s.string(), more?: Omit<s.Schema, 'required'>): s.Schema {
  const s3 = s.object(
    {
      bucket: name,
      endpoint: name,
      ...texts('key', 'region'),
      credentialsSecretRef: reference(),
      forcePathStyle: s.boolean(),
    },
    { required: ['bucket', 'credentialsSecretRef', 'endpoint'] },
  );
  return s.object({ pvc: s.object({ claimName: name, subPath: s.string() }, { required: ['claimName'] }), s3 }, more);
}
