import { volumeClaimSpec } from './core';
import * as s from '../../kube/schema';
import { downwardSources, each, localReference, pair, texts, words } from './fields';

type Fields = Record<string, s.Schema>;

/** A source that can be mounted read-only. `required` are text fields, unless `fields` says otherwise. */
function mountable(required: string[], fields: Fields = {}): s.Schema {
  const more = required.length > 0 ? { required } : {};
  return s.object<string>({ ...texts(...required), readOnly: s.boolean(), ...fields }, more);
}

/** A block device, which also has a file system. */
const device = (required: string[], fields: Fields = {}): s.Schema =>
  mountable(required, { fsType: s.string(), ...fields });

const orElse = (value: string): s.Schema => s.string({ default: value });

/** The sources that are made of other objects. */
function projections(): Fields {
  const mode = s.int32();
  const items = s.atomicList(s.object({ ...texts('key', 'path'), mode }, { required: ['key', 'path'] }));
  const entries = { items, optional: s.boolean() };
  const files = s.atomicList(s.object({ ...downwardSources(), mode, path: s.string() }, { required: ['path'] }));
  const projected = s.object({
    clusterTrustBundle: s.object(
      { ...texts('name', 'path', 'signerName'), labelSelector: s.labelSelector(), optional: s.boolean() },
      { required: ['path'] },
    ),
    ...each(localReference(entries), 'configMap', 'secret'),
    downwardAPI: s.object({ items: files }),
    serviceAccountToken: s.object(
      { ...texts('audience', 'path'), expirationSeconds: s.int64() },
      { required: ['path'] },
    ),
  });
  return {
    configMap: localReference({ ...entries, defaultMode: mode }),
    downwardAPI: s.object({ defaultMode: mode, items: files }),
    projected: s.object({ defaultMode: mode, sources: s.atomicList(projected) }),
    secret: s.object({ ...entries, defaultMode: mode, secretName: s.string() }),
  };
}

/** The storage drivers that Kubernetes once had built in. */
function drivers(): Fields {
  const secretRef = localReference();
  return {
    awsElasticBlockStore: device(['volumeID'], { partition: s.int32() }),
    azureDisk: device(['diskName', 'diskURI'], {
      ...texts('cachingMode', 'kind'),
      fsType: orElse('ext4'),
      readOnly: s.boolean({ default: false }),
    }),
    azureFile: mountable(['secretName', 'shareName']),
    cephfs: mountable(['monitors'], { ...texts('path', 'secretFile', 'user'), monitors: words(), secretRef }),
    cinder: device(['volumeID'], { secretRef }),
    fc: device([], { ...each(words(), 'targetWWNs', 'wwids'), lun: s.int32() }),
    flexVolume: device(['driver'], { options: s.map(s.string()), secretRef }),
    flocker: s.object(texts('datasetName', 'datasetUUID')),
    gcePersistentDisk: device(['pdName'], { partition: s.int32() }),
    gitRepo: s.object(texts('directory', 'repository', 'revision'), { required: ['repository'] }),
    glusterfs: mountable(['endpoints', 'path']),
    iscsi: device(['iqn', 'lun', 'targetPortal'], {
      ...each(s.boolean(), 'chapAuthDiscovery', 'chapAuthSession'),
      initiatorName: s.string(),
      iscsiInterface: orElse('default'),
      lun: s.int32(),
      portals: words(),
      secretRef,
    }),
    nfs: mountable(['path', 'server']),
    photonPersistentDisk: s.object(texts('fsType', 'pdID'), { required: ['pdID'] }),
    portworxVolume: device(['volumeID']),
    quobyte: mountable(['registry', 'volume'], texts('group', 'tenant', 'user')),
    rbd: device(['image', 'monitors'], {
      keyring: orElse('/etc/ceph/keyring'),
      monitors: words(),
      pool: orElse('rbd'),
      secretRef,
      user: orElse('admin'),
    }),
    scaleIO: device(['gateway', 'secretRef', 'system'], {
      ...texts('protectionDomain', 'storagePool', 'volumeName'),
      fsType: orElse('xfs'),
      secretRef,
      sslEnabled: s.boolean(),
      storageMode: orElse('ThinProvisioned'),
    }),
    storageos: device([], { ...texts('volumeName', 'volumeNamespace'), secretRef }),
    vsphereVolume: s.object(texts('fsType', 'storagePolicyID', 'storagePolicyName', 'volumePath'), {
      required: ['volumePath'],
    }),
  };
}

export function volume(): s.Schema {
  const claim = s.object({ metadata: { type: 'object' }, spec: volumeClaimSpec() }, { required: ['spec'] });
  return {
    ...pair('name'),
    properties: {
      name: s.string(),
      csi: device(['driver'], { nodePublishSecretRef: localReference(), volumeAttributes: s.map(s.string()) }),
      emptyDir: s.object({ medium: s.string(), sizeLimit: s.quantity() }),
      ephemeral: s.object({ volumeClaimTemplate: claim }),
      hostPath: s.object(texts('path', 'type'), { required: ['path'] }),
      image: s.object(texts('pullPolicy', 'reference')),
      persistentVolumeClaim: mountable(['claimName']),
      ...projections(),
      ...drivers(),
    },
  };
}
