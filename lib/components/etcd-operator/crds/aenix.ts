/** The kinds of 0.4. */
import { column, injectCaFrom, kindNames, schema as s, when, type Crd } from '../../../kit';
import { each, serviceSpec, volumeClaimSpec, volumeClaimStatus } from '../../../kit/schemas';
import { AENIX_GROUP } from '../groups';
import type { EtcdOperatorVersion } from '../versions';
import { AGE, CLUSTER, conditions, location, PHASE, reference } from './shared';

/** The chart's CRD names this namespace whatever the release's. With one version, no conversion is ever called. */
const UPSTREAM_NAMESPACE = 'etcd-operator-system';

function spec({ has }: EtcdOperatorVersion): s.Schema {
  const metadata = s.object({ name: s.string(), labels: s.map(s.string()), annotations: s.map(s.string()) });
  return s.object<string>(
    {
      ...(has('backups') && {
        bootstrap: s.object({ restore: s.object({ source: location() }, { required: ['source'] }) }),
      }),
      replicas: s.int32({ default: 3, minimum: 0 }),
      options: s.map(s.string(), { example: { debug: 'true', 'enable-v2': 'false' } }),
      podTemplate: s.object({ metadata, spec: s.open({ type: 'object', properties: {}, required: ['containers'] }) }),
      podDisruptionBudgetTemplate: s.object({
        metadata,
        spec: s.object({ maxUnavailable: s.intOrString(), minAvailable: s.intOrString() }),
      }),
      serviceTemplate: s.object({ metadata, spec: serviceSpec() }),
      headlessServiceTemplate: s.object({ metadata }),
      security: s.object({
        enableAuth: s.boolean(),
        tls: s.object({
          clientSecret: s.string(),
          clientTrustedCASecret: s.string(),
          peerSecret: s.string(),
          peerTrustedCASecret: s.string(),
          serverSecret: s.string(),
          serverTrustedCASecret: s.string(),
        }),
      }),
      storage: s.object({
        emptyDir: s.object({ medium: s.string(), sizeLimit: s.quantity() }),
        volumeClaimTemplate: s.resource({ metadata, spec: volumeClaimSpec(), status: volumeClaimStatus() }),
      }),
    },
    { required: ['storage'] },
  );
}

function kind(name: string): Pick<Crd, 'group' | 'names' | 'scope' | 'metadata' | 'conversion'> {
  return {
    group: AENIX_GROUP,
    names: kindNames(name, `${name.toLowerCase()}s`),
    scope: 'Namespaced',
    metadata: { annotations: injectCaFrom({ name: 'etcd-operator-serving-cert', namespace: UPSTREAM_NAMESPACE }) },
    conversion: { strategy: 'None' },
  };
}

const VERSION = { name: 'v1alpha1', subresources: { status: {} } };

function etcdCluster(upstream: EtcdOperatorVersion): Crd {
  const service = { name: 'etcd-operator-webhook-service', namespace: UPSTREAM_NAMESPACE, path: '/convert' };
  return {
    ...kind('EtcdCluster'),
    description: 'An etcd cluster that the operator runs as a StatefulSet.',
    conversion: { strategy: 'Webhook', webhook: { clientConfig: { service }, conversionReviewVersions: ['v1'] } },
    versions: [
      { ...VERSION, schema: s.resource({ spec: spec(upstream), status: s.object({ conditions: conditions() }) }) },
    ],
  };
}

function etcdBackup({ has }: EtcdOperatorVersion): Crd {
  const snapshot = s.object(
    {
      checksum: s.string({ pattern: '^[a-z0-9][a-z0-9-]*:[a-f0-9]{32,128}$' }),
      sizeBytes: s.int64(),
      uri: s.string({ pattern: '^(s3|file)://.+' }),
    },
    { required: ['uri'] },
  );
  const schema = s.resource({
    spec: s.object({ clusterRef: reference(), destination: location() }, { required: ['clusterRef', 'destination'] }),
    status: s.object<string>({
      conditions: conditions(),
      phase: s.string(),
      ...(has('snapshotStatus') && { snapshot }),
    }),
  });
  return {
    ...kind('EtcdBackup'),
    description: 'One snapshot of an etcd cluster, saved to S3 or to a volume.',
    versions: [{ ...VERSION, additionalPrinterColumns: [CLUSTER, PHASE, AGE], schema }],
  };
}

function etcdBackupSchedule(): Crd {
  const limits = each(s.int32({ minimum: 0 }), 'failedJobsHistoryLimit', 'successfulJobsHistoryLimit');
  const schema = s.resource({
    spec: s.object(
      { clusterRef: reference(), destination: location(), schedule: s.string(), ...limits },
      { required: ['clusterRef', 'destination', 'schedule'] },
    ),
    status: s.object({
      conditions: conditions(),
      ...each(s.dateTime(), 'lastScheduleTime', 'lastSuccessfulBackupTime'),
    }),
  });
  const last = column('Last Backup', '.status.lastSuccessfulBackupTime', 'date');
  return {
    ...kind('EtcdBackupSchedule'),
    description: 'Snapshots of an etcd cluster on a cron schedule.',
    versions: [
      { ...VERSION, additionalPrinterColumns: [CLUSTER, column('Schedule', '.spec.schedule'), last, AGE], schema },
    ],
  };
}

export function aenixKinds(upstream: EtcdOperatorVersion): [Crd, ...Crd[]] {
  return [etcdCluster(upstream), ...when(upstream.has('backups'), etcdBackup(upstream), etcdBackupSchedule())];
}
