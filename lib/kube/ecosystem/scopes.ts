/** Which kinds live in namespaces, as far as can be told without a cluster. */
import { textAt } from '../fields';
import { groupOf, typeOf, type KubeObject } from '../object';
import { isBuiltInGroup, isClusterScoped } from '../scope';
import { CRD, definedBy } from '../well-known';

/** Common kinds of other projects that have no namespace, for when their CRDs are not in the output. */
const CLUSTER_SCOPED = new Map<string, readonly string[]>([
  ['cert-manager.io', ['ClusterIssuer']],
  [
    'cilium.io',
    [
      'CiliumBGPAdvertisement',
      'CiliumBGPClusterConfig',
      'CiliumBGPPeerConfig',
      'CiliumCIDRGroup',
      'CiliumClusterwideEnvoyConfig',
      'CiliumClusterwideNetworkPolicy',
      'CiliumEgressGatewayPolicy',
      'CiliumL2AnnouncementPolicy',
      'CiliumLoadBalancerIPPool',
    ],
  ],
  ['external-secrets.io', ['ClusterExternalSecret', 'ClusterSecretStore']],
  ['gateway.networking.k8s.io', ['GatewayClass']],
  ['kubeovn.io', ['ProviderNetwork', 'SecurityGroup', 'Subnet', 'Vlan', 'Vpc']],
  ['kyverno.io', ['ClusterCleanupPolicy', 'ClusterPolicy']],
  ['nvidia.com', ['ClusterPolicy']],
  ['piraeus.io', ['LinstorCluster', 'LinstorNodeConnection', 'LinstorSatelliteConfiguration']],
  ['snapshot.storage.k8s.io', ['VolumeSnapshotClass', 'VolumeSnapshotContent']],
  ['trust.cert-manager.io', ['Bundle']],
]);

/**
 * Tells whether an object needs a namespace, given the objects that may define its kind. A kind that nothing tells of
 * is taken to: the API server ignores a namespace that is not needed, but puts an object that lacks one in `default`.
 */
export function namespacedAmong(objects: readonly KubeObject[]): (object: KubeObject) => boolean {
  const crds = objects.filter((object) => typeOf(object) === CRD);
  const scopes = new Map(crds.map((crd) => [definedBy(crd), textAt(crd, 'spec', 'scope')]));
  return (object) => {
    const group = groupOf(object);
    const scope = scopes.get(typeOf(object));
    if (scope) return scope !== 'Cluster';
    return isBuiltInGroup(group) ? !isClusterScoped(object) : !CLUSTER_SCOPED.get(group)?.includes(object.kind);
  };
}
