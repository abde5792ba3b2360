import { posix } from 'node:path';
import { isMap, show, valuesReader } from '../../../kit';
import { BadValue, isOn, same, SourceDocument, under, type Draft, type Row, type Rows } from '../../../kit/values';
import { CHALLENGE_CLASS, PUBLIC_ISSUER } from '../../application-objects';
import { readApplication, setVerbatim, tenantKeys } from '../../application-values';
import { API_CLIENT } from '../../tenant-access';
import * as defaults from './defaults';
import { seaweedFsSystemProps, type SeaweedFsSystemProps } from './props';
import { SeaweedFsSystem, SERVER_IMAGE } from './seaweedfs-system';
import { fixed, imageKey, PLACEMENT_KEYS, replication, SERVER_KEYS, VOLUME_KEYS, volumeGroups } from './values-servers';

const HOST = 'seaweedfs.demo.cozystack.io';

/** The chart's defaults for what the props take from the tenant. */
const PLACEHOLDERS = {
  global: { serviceAccountName: 'tenant-foo-seaweedfs' },
  seaweedfs: {
    cosi: { driverName: 'seaweedfs.objectstorage.k8s.io', bucketClassName: 'seaweedfs' },
    s3: {
      ingress: {
        host: HOST,
        className: 'tenant-root',
        annotations: { [CHALLENGE_CLASS]: 'tenant-root' },
        tls: [{ hosts: [HOST], secretName: defaults.INGRESS_SECRET }],
      },
    },
  },
};

/** The maps in which a null removes a default: the key, the prop, and those defaults. */
const OVERLAYS: readonly (readonly [string, string, object])[] = [
  ['global.extraEnvironmentVars', 'env', defaults.COMMON_VARIABLES],
  ['seaweedfs.master.extraEnvironmentVars', 'master.env', defaults.MASTER_VARIABLES],
  ['seaweedfs.filer.extraEnvironmentVars', 'filer.env', defaults.FILER_VARIABLES],
  ['seaweedfs.filer.secretExtraEnvironmentVars', 'filer.secretEnv', defaults.FILER_SECRET_VARIABLES],
  ['seaweedfs.cosi.podLabels', 'cosi.podLabels', API_CLIENT],
  [
    'seaweedfs.s3.ingress.annotations',
    's3.ingress.annotations',
    { ...defaults.INGRESS_ANNOTATIONS, ...PUBLIC_ISSUER, [CHALLENGE_CLASS]: '' },
  ],
];

function readOverlays(draft: Draft): void {
  for (const [key, setting, standard] of OVERLAYS) {
    const given = draft.value(key);
    for (const [name, value] of Object.entries(isMap(given) ? given : {})) {
      if (typeof value !== 'number' && typeof value !== 'boolean') continue;
      draft.problems.push(draft.problemAt([...key.split('.'), name], `must be text. Write "${value}" in quotes.`));
    }
    const removed = Object.fromEntries(Object.keys(standard).map((name) => [name, null]));
    setVerbatim(draft, setting, given === null ? removed : given, key);
  }
}

const IMAGE_KEYS = [
  'global.registry',
  'global.repository',
  'global.imageName',
  'seaweedfs.image.registry',
  'seaweedfs.image.repository',
  'seaweedfs.image.tag',
];

/** A value as a template prints it. */
function printed(value: unknown): string {
  if (value === null || typeof value === 'string' || typeof value === 'number') return String(value ?? '');
  throw new BadValue(`must be text, not ${show(value)}.`);
}

function readImage(draft: Draft): void {
  const read = (key: string): string => draft.read(key, printed) ?? '';
  const given = new Map(IMAGE_KEYS.map((key) => [key, read(key)]));
  const textOf = (...keys: string[]): string => keys.map((key) => given.get(key)).find(Boolean) ?? '';
  const name = textOf('global.imageName') || SERVER_IMAGE.repository;
  const owner = textOf('global.repository', 'seaweedfs.image.repository').replace(/\/$/, '');
  const parts = [textOf('global.registry', 'seaweedfs.image.registry'), owner, owner ? posix.basename(name) : name];
  const repository = parts.filter(Boolean).join('/');
  const source = IMAGE_KEYS.find((key) => draft.value(key)) ?? 'global.imageName';
  if (repository !== SERVER_IMAGE.repository) draft.set('image.repository', repository, source);
  draft.set('image.tag', textOf('seaweedfs.image.tag') || undefined, 'seaweedfs.image.tag');
}

function readReplication(draft: Draft): void {
  const key = 'global.replicationPlacement';
  if (!draft.read('global.enableReplication', isOn)) return;
  const placement = draft.read(key, replication) ?? '001';
  for (const server of ['master', 'filer']) draft.set(`${server}.defaultReplication`, placement, key);
}

function readMasterData(draft: Draft): void {
  const key = 'seaweedfs.master.data';
  const type = draft.value(`${key}.type`) ?? 'emptyDir';
  if (type === 'persistentVolumeClaim') {
    draft.set(
      'master.storage',
      { size: draft.value(`${key}.size`), storageClass: draft.value(`${key}.storageClass`) },
      key,
    );
  } else if (type !== 'emptyDir') draft.refuse(`${key}.type`, 'must be "emptyDir" or "persistentVolumeClaim".');
}

function readAuth(draft: Draft): void {
  const key = 'seaweedfs.s3.existingConfigSecret';
  const secret = draft.value(key);
  if (!draft.read('seaweedfs.s3.enableAuth', isOn)) {
    if (secret) draft.warn(key, 'has no effect while enableAuth is off.');
  } else if (secret) draft.set('s3.identitiesSecret', secret, key);
  else
    draft.refuse(
      key,
      'is missing. With enableAuth, name a Secret of yours that has the key seaweedfs_s3_config: no key is generated.',
    );
}

function pullSecrets(value: unknown): unknown[] {
  return [value || []].flat().map((item: unknown) => (isMap(item) && 'name' in item ? item.name : item));
}

function className(value: unknown): unknown {
  if (value === '') throw new BadValue('cannot be empty, which the API server refuses. Write null for no class.');
  return value;
}

const unread: Row = { ignored: 'the module or the wrapper sets it, and no template reads it' };
const finishes = (...settings: string[]): Row => ({ finishes: settings });
const FILER_S3 = {
  enabled: false,
  port: 8333,
  httpsPort: 0,
  enableAuth: false,
  existingConfigSecret: null,
  auditLogConfig: {},
  replicas: 2,
};
const WITH_IMAGE: Rows = { imageOverride: imageKey('image') };

const KEYS: Rows = {
  ...under('global', '', {
    ...same('serviceAccountName', 'imagePullPolicy', 'monitoring.enabled'),
    'monitoring.additionalLabels': 'monitoring.labels',
    createClusterRole: 'clusterRole',
    loggingLevel: 'logLevel',
    imagePullSecrets: { to: 'imagePullSecrets', read: pullSecrets },
    enableSecurity: fixed(true),
    enableReplication: finishes('master.defaultReplication', 'filer.defaultReplication'),
    replicationPlacement: finishes('master.defaultReplication', 'filer.defaultReplication'),
  }),
  ...Object.fromEntries(IMAGE_KEYS.map((key) => [key, finishes('image')])),
  ...Object.fromEntries(OVERLAYS.map(([key, setting]) => [key, finishes(setting)])),
  ...under('db', 'database', { ...same('replicas', 'size', 'storageClass'), resources: unread }),
  ...under('seaweedfs.master', 'master', {
    ...same('volumeSizeLimitMB'),
    ...SERVER_KEYS,
    ...WITH_IMAGE,
    defaultReplication: { to: 'defaultReplication', read: replication },
    defaultReplicaPlacement: unread,
    ...under('data', '', { type: finishes('storage'), size: finishes('storage'), storageClass: finishes('storage') }),
    'logs.type': fixed(''),
  }),
  ...under('seaweedfs.volume', 'volume', { ...VOLUME_KEYS, ...WITH_IMAGE, 'resizeHook.image': unread }),
  'seaweedfs.volumes': { to: 'volumeGroups', read: volumeGroups },
  ...under('seaweedfs.filer', 'filer', {
    ...SERVER_KEYS,
    ...WITH_IMAGE,
    defaultReplicaPlacement: { to: 'defaultReplication', read: replication },
    'data.type': fixed('emptyDir'),
    'logs.type': fixed(''),
    's3.domainName': unread,
    ...Object.fromEntries(Object.entries(FILER_S3).map(([key, standard]) => [`s3.${key}`, fixed(standard)])),
  }),
  ...under('seaweedfs.s3', 's3', {
    ...same('port', 'domainName', 'extraArgs', 'ingress.enabled', 'ingress.host'),
    ...SERVER_KEYS,
    ...WITH_IMAGE,
    'ingress.className': { to: 'ingress.className', read: className },
    'ingress.tls': { to: 'ingress.tls', read: (value) => value ?? [] },
    enableAuth: finishes('identitiesSecret'),
    existingConfigSecret: finishes('identitiesSecret'),
    enabled: fixed(true),
    'readinessProbe.httpGet.scheme': fixed('HTTPS'),
    'livenessProbe.httpGet.scheme': fixed('HTTPS'),
    'logs.type': fixed(''),
  }),
  ...under('seaweedfs.cosi', 'cosi', {
    ...same('enabled', 'image', 'driverName', 'endpoint', 'region', 'sidecar.image', 'sidecar.resources'),
    bucketClassName: { to: 'bucketClassName', read: (value) => value ?? '' },
    ...PLACEMENT_KEYS,
  }),
  ...under(
    'seaweedfs.certificates',
    'certificates',
    same('commonName', 'ipAddresses', 'keyAlgorithm', 'keySize', 'duration', 'renewBefore'),
  ),
  ...same('signingKeyJob.enabled', 'deployed.version', 'deployed.claimSizes'),
  ...tenantKeys(),
};

/** Reads the values of Cozystack's system chart `seaweedfs`, which wraps SeaweedFS's own. */
export const readSeaweedFsSystemValues = valuesReader<SeaweedFsSystemProps>({
  name: 'seaweedfs-system',
  construct: SeaweedFsSystem,
  props: seaweedFsSystemProps,
  keys: KEYS,
  prepare: (documents) => [new SourceDocument(PLACEHOLDERS, () => "the chart's defaults"), ...documents],
  finish: (draft) => {
    for (const step of [readApplication, readOverlays, readImage, readReplication, readMasterData, readAuth])
      step(draft);
  },
});
