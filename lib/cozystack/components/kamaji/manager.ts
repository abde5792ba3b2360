import {
  deployment,
  env,
  fieldRef,
  flags,
  imageFor,
  parseImage,
  unlessEmpty,
  when,
  type Manifest,
  type Release,
} from '../../../kit';
import type { Container, Deployment } from '../../../kube/k8s';
import { cozystackImages } from '../../images';
import { MANAGER, MIGRATE_FLAG, PORTS, type Settings } from './settings';

const PIN = cozystackImages.kamaji;

export function manager(release: Release, settings: Settings): Manifest<Deployment> {
  const container: Container = {
    name: 'manager',
    image: imageFor(release, PIN, settings.image),
    imagePullPolicy: settings.pullPolicy,
    args: [...ownArguments(settings), ...lastArguments(release, settings)],
    env: env({ POD_NAMESPACE: fieldRef('metadata.namespace'), SERVICE_ACCOUNT: fieldRef('spec.serviceAccountName') }),
    ports: Object.entries(PORTS).map(([name, containerPort]) => ({ name, containerPort, protocol: 'TCP' })),
    livenessProbe: unlessEmpty(settings.livenessProbe),
    readinessProbe: unlessEmpty(settings.readinessProbe),
    securityContext: unlessEmpty(settings.securityContext),
    volumeMounts: [
      { name: 'tmp', mountPath: '/tmp' },
      { name: 'cert', mountPath: '/tmp/k8s-webhook-server/serving-certs', readOnly: true },
    ],
  };
  return deployment(release, settings.metadata(settings.fullName, MANAGER), {
    replicas: settings.replicas,
    selector: settings.selector,
    podAnnotations: settings.podAnnotations,
    overrides: settings,
    pod: {
      serviceAccountName: settings.accountName,
      securityContext: unlessEmpty(settings.podSecurityContext),
      terminationGracePeriodSeconds: 10,
      affinity: unlessEmpty(settings.affinity),
      containers: [container],
      volumes: [
        { name: 'tmp', emptyDir: { medium: 'Memory' } },
        { name: 'cert', secret: { secretName: settings.certSecret, defaultMode: 0o644 } },
      ],
    },
  });
}

function ownArguments(settings: Settings): string[] {
  return [
    'manager',
    ...flags({ 'health-probe-bind-address': settings.healthAddress }),
    '--leader-elect',
    ...flags({
      'metrics-bind-address': settings.metricsAddress,
      'tmp-directory': settings.temporaryDirectory,
      datastore: unlessEmpty(settings.defaultDataStore),
    }),
    ...when(!settings.telemetry, '--disable-telemetry'),
    ...when(settings.debug, '--zap-devel'),
  ];
}

/** The migration image follows the cluster's mirrors, whether a prop names it or one of `extraArgs`. */
function lastArguments(release: Release, { image, migrateImage = image, extraArgs }: Settings): string[] {
  const given = extraArgs.map((arg) => {
    const named = arg.startsWith(MIGRATE_FLAG) && parseImage(arg.slice(MIGRATE_FLAG.length));
    return named ? MIGRATE_FLAG + imageFor(release, named) : arg;
  });
  if (migrateImage === false || extraArgs.some((arg) => arg.startsWith(MIGRATE_FLAG))) return given;
  return [MIGRATE_FLAG + imageFor(release, PIN, migrateImage), ...given];
}
