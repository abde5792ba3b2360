/** Volumes, claims, ConfigMaps and Secrets. */
import { show } from '../../../../kube/errors';
import { isMap } from '../../../../kube/json';
import type * as k8s from '../../../../kube/k8s';
import { Quantity } from '../../../../kube/quantity';
import { isCiphertext } from '../../../../kube/sops';
import type { FieldPath } from '../../rule';
import { atMostOne, isUnset, itemsOf, need, on, setFields, type Constraint, type Judge } from './constraint';

const ZERO = Quantity.of(0);
const NO_SOURCES = new Set(['capacity', 'claimRef', 'nodeAffinity']);
const ACCOUNT_ANNOTATION = 'kubernetes.io/service-account.name';
/** For each type of Secret, the keys that it needs. Of those in one list, any will do. */
const SECRET_KEYS = new Map([
  ['kubernetes.io/basic-auth', [['username', 'password']]],
  ['kubernetes.io/dockercfg', [['.dockercfg']]],
  ['kubernetes.io/dockerconfigjson', [['.dockerconfigjson']]],
  ['kubernetes.io/ssh-auth', [['ssh-privatekey']]],
  ['kubernetes.io/tls', [['tls.crt'], ['tls.key']]],
]);

function sourcesOf(volume: object): string[] {
  return Object.entries(volume).flatMap(([field, value]) => (isMap(value) && !NO_SOURCES.has(field) ? field : []));
}

function sizeAndModes(size: unknown, at: FieldPath, modes: readonly string[] | undefined, judge: Judge): void {
  if (isUnset(size)) judge.refuse(at, 'is missing.', undefined, 'required');
  else if ((Quantity.parse(size)?.compare(ZERO) ?? 1) <= 0) judge.refuse(at, 'must be more than 0.');
  if (modes?.includes('ReadWriteOncePod') && modes.some((mode) => mode !== 'ReadWriteOncePod')) {
    judge.refuse('accessModes', 'cannot have another mode beside ReadWriteOncePod.');
  }
}

function persistentVolume(spec: k8s.PersistentVolumeSpec, judge: Judge): void {
  const sources = sourcesOf(spec);
  atMostOne(judge, sources);
  if (sources.length === 0) judge.refuse([], 'has no source, such as csi or nfs.', 'Add one.', 'required');
  need(judge, spec, ['accessModes']);
  sizeAndModes(spec.capacity?.storage, ['capacity', 'storage'], spec.accessModes, judge);
  if (spec.local) need(judge, spec, ['nodeAffinity'], 'a local volume needs it');
}

function projected({ sources }: k8s.ProjectedVolumeSource, judge: Judge): void {
  const paths = new Set<string>();
  for (const [index, { secret, configMap, downwardAPI }] of itemsOf(sources)) {
    for (const { path } of [secret, configMap, downwardAPI].flatMap((source) => [...(source?.items ?? [])])) {
      if (paths.has(path)) judge.refuse(['sources', index], `writes ${show(path)}, as an earlier source does.`);
      paths.add(path);
    }
  }
}

function isJsonMap(text: string): boolean {
  try {
    const value: unknown = JSON.parse(text);
    return value === null || isMap(value);
  } catch {
    return false;
  }
}

function secret({ type = '', data, stringData, metadata }: k8s.Secret, judge: Judge): void {
  const given = { ...data, ...stringData };
  for (const keys of SECRET_KEYS.get(type) ?? []) {
    if (keys.some((key) => key in given)) continue;
    judge.refuse([], `is of type ${type}, and lacks the key ${keys.join(' or ')}.`, undefined, 'required');
  }
  if (type === 'kubernetes.io/service-account-token' && !metadata?.annotations?.[ACCOUNT_ANNOTATION]) {
    judge.refuse(['metadata', 'annotations', ACCOUNT_ANNOTATION], 'is missing.', undefined, 'required');
  }
  const key = /^kubernetes\.io\/(docker\w+)$/.exec(type)?.[1]?.replace(/^/, '.') ?? '';
  if (!SECRET_KEYS.has(type) || typeof given[key] !== 'string' || isCiphertext(given[key])) return;
  const plain = stringData?.[key];
  if (!isJsonMap(plain ?? Buffer.from(given[key], 'base64').toString())) {
    judge.refuse([plain === undefined ? 'data' : 'stringData', key], 'is not a JSON object.');
  }
}

export const STORAGE_CONSTRAINTS: readonly Constraint[] = [
  on<k8s.ConfigMap>('ConfigMap', ({ data, binaryData }, judge) => {
    for (const key of Object.keys(binaryData ?? {})) {
      if (data && Object.hasOwn(data, key)) judge.refuse(['binaryData', key], 'is in data too.', 'Keep one.');
    }
  }),
  on<k8s.DownwardAPIVolumeFile>('DownwardAPIVolumeFile', ({ fieldRef, resourceFieldRef }, judge) => {
    if (!fieldRef === !resourceFieldRef) judge.refuse([], 'needs either fieldRef or resourceFieldRef.');
    else if (fieldRef && !fieldRef.fieldPath.startsWith('metadata.')) {
      judge.refuse(['fieldRef', 'fieldPath'], 'must be under metadata in a volume.', 'Use a variable.');
    } else if (resourceFieldRef && !resourceFieldRef.containerName) {
      judge.refuse(['resourceFieldRef', 'containerName'], 'is missing.', undefined, 'required');
    }
  }),
  on<k8s.PersistentVolumeClaimSpec>('PersistentVolumeClaimSpec', ({ resources, accessModes }, judge) => {
    sizeAndModes(resources?.requests?.storage, ['resources', 'requests', 'storage'], accessModes, judge);
  }),
  on('PersistentVolumeSpec', persistentVolume),
  on('ProjectedVolumeSource', projected),
  on('Secret', secret),
  on('Volume', (volume, judge) => atMostOne(judge, sourcesOf(volume))),
  on('VolumeProjection', (source, judge) =>
    atMostOne(judge, setFields(source, ['secret', 'configMap', 'downwardAPI', 'serviceAccountToken'])),
  ),
];
