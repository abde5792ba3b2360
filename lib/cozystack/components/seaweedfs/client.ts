import { deployment, env, grantClusterWide, imageFor, serviceAccount, type Manifest, type Release } from '../../../kit';
import type { Container, Deployment } from '../../../kube/k8s';
import { cozystackImages } from '../../images';
import {
  bucketClasses,
  CERTIFICATES,
  DRIVER_REPOSITORY,
  DRIVER_TLS,
  driverNameOf,
  PROVISIONER,
  provisionerRules,
  SEAWEEDFS,
  serverLabels,
  SIDECAR,
  SOCKET_MOUNT,
} from '../../seaweedfs';
import { API_CLIENT } from '../../tenant-access';
import { DRIVER_RESOURCES, type Settings } from './server-values';

/** A provisioner that makes the tenant's buckets in another cluster's store. */
export function client(release: Release, { name, host, tenancy, config }: Settings): Manifest<Deployment> {
  const { namespace } = tenancy;
  const driverName = driverNameOf(namespace);
  bucketClasses(release, namespace, driverName);
  const metadata = { name: `${name}-${PROVISIONER}`, namespace };
  const account = serviceAccount(release, metadata, { automountServiceAccountToken: true });
  grantClusterWide(release, {
    metadata: { name: `${namespace}-${PROVISIONER}` },
    to: account,
    rules: provisionerRules('bucketclasses'),
  });

  const containers: Container[] = [
    {
      name: `${SEAWEEDFS}-cosi-driver`,
      image: imageFor(release, { repository: DRIVER_REPOSITORY, tag: 'v0.2.0' }, config.client.image),
      imagePullPolicy: 'IfNotPresent',
      env: env({
        DRIVERNAME: driverName,
        ENDPOINT: `https://${host}`,
        SEAWEEDFS_FILER: `${config.filer.grpcHost}:${config.filer.grpcPort}`,
        ...DRIVER_TLS,
      }),
      resources: DRIVER_RESOURCES,
      volumeMounts: [SOCKET_MOUNT, { name: 'client-cert', mountPath: `${CERTIFICATES}/client/`, readOnly: true }],
    },
    {
      ...SIDECAR,
      image: imageFor(release, cozystackImages.objectstorageSidecar),
      imagePullPolicy: 'IfNotPresent',
      env: env({ POD_NAMESPACE: namespace }),
    },
  ];
  const selector = { ...serverLabels(PROVISIONER, SEAWEEDFS), 'app.kubernetes.io/name': name };
  return deployment(
    release,
    { ...metadata, labels: selector },
    {
      replicas: 1,
      selector,
      strategy: { type: 'RollingUpdate', rollingUpdate: { maxSurge: '25%', maxUnavailable: '25%' } },
      overrides: config.client,
      podLabels: API_CLIENT,
      pod: {
        containers,
        enableServiceLinks: false,
        restartPolicy: 'Always',
        terminationGracePeriodSeconds: 10,
        serviceAccountName: account.name,
        volumes: [
          { name: SOCKET_MOUNT.name, emptyDir: {} },
          { name: 'client-cert', secret: { defaultMode: 0o644, secretName: `${SEAWEEDFS}-client-cert` } },
        ],
      },
    },
  );
}
