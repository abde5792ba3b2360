import { isList, valuesReader } from '../../../kit';
import { BadValue, isOff, readNamespace, same, secretNames, under, type Draft, type Row } from '../../../kit/values';
import { PLATFORM_KEYS, TENANT_KEYS } from '../../values';
import { Kamaji } from './kamaji';
import { kamajiProps, type KamajiProps } from './props';
import { MIGRATE_FLAG } from './settings';

const withoutEtcd = (standard: unknown): Row => ({
  unused: "Cozystack's package leaves out the etcd chart",
  default: standard,
});

function tag(value: unknown): unknown {
  if (value === '' || value === null)
    throw new BadValue('is empty, which the chart turns into the placeholder v0.0.0. Give a tag.');
  return value;
}

/** The chart names the migration image in its default `extraArgs`: a list replaces that, and `image` does not move it. */
function readMigrateImage(draft: Draft): void {
  const key = 'kamaji.extraArgs';
  const list = draft.value(key);
  if (list === undefined) return draft.set('migrateImage', draft.get('image') === undefined ? undefined : {}, key);
  if (!isList(list) || !list.some((arg) => String(arg).startsWith(MIGRATE_FLAG))) draft.set('migrateImage', false, key);
}

/** Reads the values of Cozystack's kamaji package. */
export const readKamajiValues = valuesReader<KamajiProps>({
  name: 'kamaji',
  construct: Kamaji,
  props: kamajiProps,
  keys: {
    ...PLATFORM_KEYS,
    ...TENANT_KEYS,
    ...under('kamaji', '', {
      ...same('image.repository', 'extraArgs', 'livenessProbe', 'readinessProbe', 'resources', 'securityContext'),
      ...same('serviceAccount.create', 'serviceAccount.name', 'serviceAccount.annotations'),
      ...same('podAnnotations', 'podSecurityContext', 'nodeSelector', 'tolerations', 'affinity'),
      replicaCount: 'replicas',
      'image.tag': { to: 'image.tag', read: tag },
      'image.pullPolicy': 'pullPolicy',
      imagePullSecrets: { to: 'pullSecrets', read: secretNames },
      nameOverride: 'name',
      fullnameOverride: 'fullName',
      'serviceMonitor.enabled': 'serviceMonitor',
      healthProbeBindAddress: 'healthAddress',
      metricsBindAddress: 'metricsAddress',
      temporaryDirectoryPath: 'temporaryDirectory',
      'loggingDevel.enable': 'debug',
      defaultDatastoreName: 'defaultDataStore',
      'telemetry.disabled': { to: 'telemetry', read: isOff },
      'etcd.deploy': withoutEtcd(false),
      'kamaji-etcd.deploy': withoutEtcd(true),
      'kamaji-etcd.fullnameOverride': withoutEtcd('kamaji-etcd'),
      'kamaji-etcd.datastore.enabled': withoutEtcd(true),
      'kamaji-etcd.datastore.name': withoutEtcd('default'),
    }),
  },
  finish(draft) {
    readNamespace(draft);
    readMigrateImage(draft);
  },
});
