/** What SeaweedFS's servers share with the tenant's module, whose client runs a provisioner of its own. */
import type { Construct } from 'constructs';
import * as z from 'zod';
import { allow, Manifest, READ, READ_WRITE, type Labels, type Release } from '../kit';
import type { Container, PolicyRule, VolumeMount } from '../kube/k8s';
import { bucketClassKey, COSI_GROUP, COSI_VERSION } from './storage';

/** Starts the name of every server, whatever the release is called. */
export const SEAWEEDFS = 'seaweedfs';
export const DATABASE = `${SEAWEEDFS}-db`;
export const PROVISIONER = 'objectstorage-provisioner';
export const DRIVER_REPOSITORY = 'ghcr.io/seaweedfs/seaweedfs-cosi-driver';
export const FILER_GRPC_PORT = 18888;
export const CERTIFICATES = '/usr/local/share/ca-certificates';

export const masterCount = z
  .int()
  .min(1)
  .max(99)
  .refine((count) => count % 2 === 1, { params: { expected: 'an odd number, since a master exits otherwise' } });

/** The labels of a kind of server: `master`, `volume-east`. Without `instance` they select those of any release. */
export function serverLabels(component: string | undefined, instance?: string): Labels {
  return {
    'app.kubernetes.io/name': SEAWEEDFS,
    ...(instance && { 'app.kubernetes.io/instance': instance }),
    ...(component && { 'app.kubernetes.io/component': component }),
  };
}

/** How the driver authenticates to the filer. */
export const DRIVER_TLS = {
  WEED_GRPC_CLIENT_KEY: `${CERTIFICATES}/client/tls.key`,
  WEED_GRPC_CLIENT_CERT: `${CERTIFICATES}/client/tls.crt`,
  WEED_GRPC_CA: `${CERTIFICATES}/client/ca.crt`,
};

/** Where the driver and its sidecar meet. */
export const SOCKET_MOUNT: VolumeMount = { name: 'socket', mountPath: '/var/lib/cosi' };

export const SIDECAR: Container = { name: `${SEAWEEDFS}-cosi-sidecar`, args: ['--v=5'], volumeMounts: [SOCKET_MOUNT] };

/** The provisioner's rights. `more` are further resources of COSI. */
export function provisionerRules(...more: string[]): PolicyRule[] {
  const manage = [...READ, 'update', 'create', 'delete'];
  const resources = ['buckets', 'bucketaccesses', 'bucketclaims', 'bucketaccessclasses', ...more];
  return [
    allow(manage, COSI_GROUP, ...resources.flatMap((resource) => [resource, `${resource}/status`])),
    allow(manage, 'coordination.k8s.io', 'leases'),
    allow(READ_WRITE, '', 'secrets', 'events'),
  ];
}

function bucketClass(scope: Construct, kind: string, name: string, fields: object): Manifest {
  return new Manifest(scope, { apiVersion: COSI_VERSION, kind, metadata: { name }, ...fields });
}

/** The two classes that a bucket names. */
export function bucketClasses(release: Release, name: string, driverName: string): void {
  bucketClass(release, 'BucketClass', name, { driverName, deletionPolicy: 'Delete' });
  bucketClass(release, 'BucketAccessClass', name, { driverName, authenticationType: 'KEY' });
  release.declare({ provides: [bucketClassKey(name)] });
}

/** The COSI driver of a tenant's store. No two in a cluster may have one name. */
export function driverNameOf(namespace: string): string {
  return `${namespace}.${SEAWEEDFS}.${COSI_GROUP}`;
}
