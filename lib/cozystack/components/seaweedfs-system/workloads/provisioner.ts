import {
  deployment,
  env,
  fieldRef,
  grantClusterWide,
  imageFor,
  serviceAccount,
  unlessEmpty,
  type Manifest,
  type Release,
} from '../../../../kit';
import type { Container, Deployment } from '../../../../kube/k8s';
import { cozystackImages } from '../../../images';
import {
  bucketClasses,
  DRIVER_REPOSITORY,
  DRIVER_TLS,
  driverNameOf,
  FILER_GRPC_PORT,
  PROVISIONER,
  provisionerRules,
  SEAWEEDFS,
  serverLabels,
  SIDECAR,
  SOCKET_MOUNT,
} from '../../../seaweedfs';
import { API_CLIENT } from '../../../tenant-access';
import { overlay } from '../defaults';
import { SECURITY_MOUNTS } from '../security';
import { named, type Settings } from '../settings';
import { CHART_LABEL, commonVariables, podOf } from './parts';

/** `address` is where the gateway answers. */
export function provisioner(release: Release, settings: Settings, address: string): Manifest<Deployment> {
  const { namespace, config } = settings;
  const { cosi, imagePullPolicy } = config;
  const { driverName = driverNameOf(namespace), bucketClassName = namespace } = cosi;
  if (bucketClassName) bucketClasses(release, bucketClassName, driverName);

  const metadata = named(settings, undefined, `${settings.account}-${PROVISIONER}`);
  const account = serviceAccount(release, metadata, { automountServiceAccountToken: true });
  grantClusterWide(release, { metadata, to: account, rules: provisionerRules() });

  const own = env({
    DRIVERNAME: driverName,
    ENDPOINT: cosi.endpoint ?? `https://${address}`,
    REGION: cosi.region,
    SEAWEEDFS_FILER: `${SEAWEEDFS}-filer:${FILER_GRPC_PORT}`,
    ...DRIVER_TLS,
  });
  const containers: Container[] = [
    {
      name: `${SEAWEEDFS}-cosi-driver`,
      image: imageFor(release, { repository: DRIVER_REPOSITORY, tag: 'v0.1.2' }, cosi.image),
      imagePullPolicy,
      env: [...own, ...commonVariables(settings)],
      volumeMounts: [SOCKET_MOUNT, ...SECURITY_MOUNTS],
    },
    {
      ...SIDECAR,
      image: imageFor(release, cozystackImages.objectstorageSidecar, cosi.sidecar.image),
      imagePullPolicy,
      env: env({ POD_NAMESPACE: fieldRef('metadata.namespace') }),
      resources: unlessEmpty(cosi.sidecar.resources),
    },
  ];
  return deployment(release, named(settings, PROVISIONER), {
    selector: serverLabels(PROVISIONER, settings.instance),
    podLabels: { ...CHART_LABEL, ...overlay(API_CLIENT, cosi.podLabels) },
    pod: podOf(settings, cosi, { serviceAccountName: account.name, terminationGracePeriodSeconds: 10, containers }, [
      { name: SOCKET_MOUNT.name, emptyDir: {} },
    ]),
  });
}
