import { schema as s } from '../../../../kit';
import { each, texts } from '../../../../kit/schemas';

const PHASES = [
  'Provisioning',
  'CertificateAuthorityRotating',
  'Upgrading',
  'Migrating',
  'Ready',
  'NotReady',
  'Sleeping',
];

/** Text fields, and when Kamaji last wrote what they describe. */
const updated = (...names: string[]): s.Schema => s.object({ ...texts(...names), lastUpdate: s.dateTime() });
const secret = (): s.Schema => updated('checksum', 'secretName');

function loadBalancer(...more: string[]): s.Schema {
  const port = s.object(
    { error: s.qualifiedName(), port: s.int32(), protocol: s.string() },
    { required: ['error', 'port', 'protocol'] },
  );
  return s.object({
    ingress: s.atomicList(s.object({ ...texts('hostname', 'ip', ...more), ports: s.atomicList(port) })),
  });
}

const service = (): s.Schema =>
  s.object(
    {
      conditions: s.keyedList(s.condition(), 'type'),
      loadBalancer: loadBalancer('ipMode'),
      ...texts('name', 'namespace'),
      port: s.int32(),
    },
    { required: ['name', 'namespace', 'port'] },
  );

function addons(): s.Schema {
  const enabled = s.boolean();
  const konnectivity = s.object(
    {
      ...each(updated('name', 'namespace'), 'agent', 'clusterrolebinding', 'sa'),
      ...each(secret(), 'certificate', 'kubeconfig'),
      configMap: s.object(texts('checksum', 'name')),
      enabled,
      service: service(),
    },
    { required: ['enabled'] },
  );
  const simple = s.object({ enabled, lastUpdate: s.dateTime() }, { required: ['enabled'] });
  return s.object({ ...each(simple, 'coreDNS', 'kubeProxy'), konnectivity });
}

function deployment(): s.Schema {
  const condition = s.object(
    { ...each(s.dateTime(), 'lastTransitionTime', 'lastUpdateTime'), ...texts('message', 'reason', 'status', 'type') },
    { required: ['status', 'type'] },
  );
  return s.object(
    {
      ...each(s.int32(), 'availableReplicas', 'collisionCount', 'readyReplicas', 'replicas'),
      ...each(s.int32(), 'terminatingReplicas', 'unavailableReplicas', 'updatedReplicas'),
      ...texts('name', 'namespace', 'selector'),
      conditions: s.keyedList(condition, 'type'),
      lastUpdate: s.dateTime(),
      observedGeneration: s.int64(),
    },
    { required: ['name', 'namespace', 'selector'] },
  );
}

export const controlPlaneStatus = (): s.Schema =>
  s.object({
    addons: addons(),
    certificates: s.object({
      ...each(secret(), 'apiServer', 'apiServerKubeletClient', 'ca', 'frontProxyCA', 'frontProxyClient', 'sa'),
      etcd: s.object(each(secret(), 'apiServer', 'ca')),
    }),
    controlPlaneEndpoint: s.string(),
    kubeadmPhase: s.object({ bootstrapToken: updated('checksum') }, { required: ['bootstrapToken'] }),
    kubeadmconfig: updated('checksum', 'configmapName'),
    kubeconfig: s.object(each(secret(), 'admin', 'controllerManager', 'scheduler')),
    kubernetesResources: s.object({
      deployment: deployment(),
      ingress: s.object(
        { loadBalancer: loadBalancer(), ...texts('name', 'namespace') },
        { required: ['name', 'namespace'] },
      ),
      service: service(),
      version: s.object({ status: s.oneOf(PHASES, { default: 'Provisioning' }), version: s.string() }),
    }),
    storage: s.object({
      ...texts('dataStoreName', 'driver'),
      certificate: secret(),
      config: s.object(texts('checksum', 'secretName')),
      setup: updated('checksum', 'schema', 'user'),
    }),
  });
