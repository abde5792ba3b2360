/** The kinds of 0.5. */
import { column, kindNames, schema as s, type Crd, type CrdVersion } from '../../../kit';
import { affinity, each, resourceRequirements, texts, topologySpreadConstraint } from '../../../kit/schemas';
import { COZYSTACK_GROUP } from '../groups';
import * as rules from './cozystack-rules';
import { AGE, CLUSTER, conditions, location, PHASE, reference } from './shared';

const filled = (): s.Schema => s.string({ minLength: 1 });
const etcdVersion = (): s.Schema => s.string({ pattern: String.raw`^\d+\.\d+\.\d+$` });
const place = (): s.Schema => location(filled(), rules.ONE_LOCATION);
const restore = (): s.Schema => s.object({ source: place() }, { ...rules.EXACT_SOURCE, required: ['source'] });

function storage(more?: Pick<s.Schema, 'default'>): s.Schema {
  return s.object(
    {
      medium: s.oneOf(['', 'Memory'], { default: '', ...rules.FIXED_MEDIUM }),
      size: { ...s.quantity(), default: '1Gi', ...rules.NEVER_SHRINKS },
      storageClassName: s.string(),
    },
    more,
  );
}

/** What a cluster hands on to each of its members. */
function podSettings(): Record<string, s.Schema> {
  return {
    additionalMetadata: s.object(each(s.map(s.string()), 'annotations', 'labels')),
    affinity: affinity(),
    imagePullSecrets: s.array(reference()),
    options: s.object({
      autoCompactionMode: s.oneOf(['periodic', 'revision']),
      autoCompactionRetention: s.string({ pattern: String.raw`^([0-9]+(\.[0-9]+)?(ms|s|m|h))+$|^[0-9]+$` }),
      quotaBackendBytes: s.int64({ minimum: 0 }),
      snapshotCount: s.int64({ minimum: 1 }),
    }),
    resources: resourceRequirements(),
    topologySpreadConstraints: s.array(topologySpreadConstraint()),
  };
}

function clusterTls(): s.Schema {
  const issuer = s.object(
    { kind: s.oneOf(['Issuer', 'ClusterIssuer'], { default: 'Issuer' }), name: filled() },
    { required: ['name'] },
  );
  const issuers = s.object(each(issuer, 'operatorClientIssuerRef', 'serverIssuerRef'), {
    required: ['serverIssuerRef'],
  });
  return s.object({
    client: s.object<string>(
      { certManager: issuers, ...each(reference(), 'operatorClientSecretRef', 'serverSecretRef') },
      rules.CLIENT_TLS,
    ),
    peer: s.object<string>(
      { certManager: s.object({ issuerRef: issuer }, { required: ['issuerRef'] }), secretRef: reference() },
      rules.PEER_TLS,
    ),
  });
}

function kind(name: string, description: string, version: Omit<CrdVersion, 'name'>): Crd {
  const names = kindNames(name, `${name.toLowerCase()}s`);
  return {
    group: COZYSTACK_GROUP,
    names,
    scope: 'Namespaced',
    description,
    versions: [{ name: 'v1alpha2', ...version }],
  };
}

function scalable(statusReplicasPath: string): CrdVersion['subresources'] {
  const scale = { labelSelectorPath: '.status.selector', specReplicasPath: '.spec.replicas', statusReplicasPath };
  return { scale, status: {} };
}

function etcdCluster(): Crd {
  const spec = s.object<string>(
    {
      ...podSettings(),
      auth: s.object({ enabled: s.boolean(), rootCredentialsSecretRef: reference() }),
      bootstrap: s.object({ restore: restore() }),
      progressDeadlineSeconds: s.int32({ default: 600, minimum: 1 }),
      replicas: s.int32({ default: 3, minimum: 0 }),
      storage: storage({ default: { medium: '', size: '1Gi' } }),
      tls: clusterTls(),
      version: etcdVersion(),
    },
    { ...rules.CLUSTER, required: ['version'] },
  );
  const status = s.object({
    ...texts('clusterID', 'clusterToken', 'selector'),
    ...each(s.int32(), 'brokenMembers', 'readyMembers'),
    authEnabled: s.boolean(),
    conditions: conditions(),
    observed: s.object(
      { ...podSettings(), replicas: s.int32(), storage: storage(), version: s.string() },
      { required: ['replicas', 'storage', 'version'] },
    ),
    progressDeadline: s.dateTime(),
  });
  return kind('EtcdCluster', 'An etcd cluster, which the operator runs as one EtcdMember for each replica.', {
    additionalPrinterColumns: [
      column('Version', '.spec.version'),
      column('Replicas', '.spec.replicas', 'integer'),
      column('Ready', '.status.readyMembers', 'integer'),
      AGE,
    ],
    subresources: scalable('.status.readyMembers'),
    schema: s.resource({ spec, status }),
  });
}

function etcdMember(): Crd {
  const spec = s.object(
    {
      ...podSettings(),
      ...each(s.boolean(), 'bootstrap', 'dormant'),
      ...texts('clusterToken', 'initialCluster'),
      clusterName: filled(),
      replicas: s.int32({ default: 1, minimum: 1, maximum: 1 }),
      restore: restore(),
      storage: storage(),
      tls: s.object({
        ...each(s.boolean(), 'clientMTLS', 'peerAutoTLS'),
        ...each(reference(), 'clientServerSecretRef', 'peerSecretRef'),
      }),
      version: etcdVersion(),
    },
    { required: ['clusterName', 'clusterToken', 'initialCluster', 'storage', 'version'] },
  );
  const status = s.object({
    ...texts('memberID', 'podName', 'podUID', 'pvcName', 'selector', 'version'),
    conditions: conditions(),
    isVoter: s.boolean(),
    replicas: s.int32(),
  });
  return kind('EtcdMember', 'One pod of an etcd cluster, with its volume. The operator makes these.', {
    additionalPrinterColumns: [
      column('Cluster', '.spec.clusterName'),
      column('Version', '.spec.version'),
      column('Running', '.status.version'),
      column('Ready', '.status.conditions[?(@.type=="Ready")].status'),
      AGE,
    ],
    subresources: scalable('.status.replicas'),
    schema: s.resource({ spec, status }),
  });
}

function etcdSnapshot(): Crd {
  const artifact = s.object({ ...texts('checksum', 'uri'), sizeBytes: s.int64() }, { required: ['uri'] });
  return kind('EtcdSnapshot', 'One snapshot of an etcd cluster, saved to S3 or to a volume.', {
    additionalPrinterColumns: [CLUSTER, PHASE, AGE],
    subresources: { status: {} },
    schema: s.resource({
      spec: s.object({ clusterRef: reference(), destination: place() }, { required: ['clusterRef', 'destination'] }),
      status: s.object({ artifact, conditions: conditions(), phase: s.string() }),
    }),
  });
}

export const cozystackKinds = (): [Crd, ...Crd[]] => [etcdCluster(), etcdMember(), etcdSnapshot()];
