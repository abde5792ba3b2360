/** What the bucket, its web interface and the object store know of each other. */
import type { Release } from '../kit';

export const COSI_GROUP = 'objectstorage.k8s.io';
export const COSI_VERSION = `${COSI_GROUP}/v1alpha1`;

/** What a store provides and a bucket follows. */
export const bucketClassKey = (name: string): string => `bucket class ${name}`;

/** What a bucket provides and its web interface follows. */
export const bucketKey = (namespace: string, name: string): string => `bucket ${namespace}/${name}`;

/** The names that a bucket's web interface takes by default, which the bucket lets the tenant read. */
export function bucketUiNames(bucket: string): { ui: string; credentials: string } {
  return { ui: `${bucket}-ui`, credentials: `${bucket}-credentials` };
}

/** Declares that a release makes something, itself or through a chart, that no other may make too. */
export function soleMakerOf(release: Release, thing: string, wayOut?: string): void {
  release.declare({ provides: [thing], conflicts: [thing] });
  if (wayOut) release.declare({ reconciliations: [{ capability: thing, how: wayOut }] });
}

export const bucketUiKey = (namespace: string, bucket: string): string =>
  `the web interface of the bucket ${namespace}/${bucket}`;
export const serversKey = (namespace: string): string => `the SeaweedFS servers in ${namespace}`;
