/** Cozystack's packages assume Talos. This undoes each assumption that the cluster's traits contradict. */
import { isDeepStrictEqual } from 'node:util';
import { KUBE_PRISM } from '../components/common/control-plane';
import type { ClusterFacts } from '../core/cluster-props';
import { CONTROL_PLANE_LABEL, type Traits } from '../core/distribution';
import { parseEndpoint, type Endpoint } from '../kube/address';
import { deepCopy, unlessEmpty, when, type JsonMap } from '../kube/json';
import type { CozystackReleaseName } from './catalogue';

export const TALOS_FILE = 'values-talos.yaml';

/** A strategic merge patch, which names its object. */
export interface Patch extends JsonMap {
  readonly kind: string;
  readonly metadata: { readonly name: string };
}

interface Adaptation {
  /** The package's values file for Talos is left out. */
  readonly notTalos?: boolean;
  readonly values?: JsonMap;
  readonly patches?: readonly Patch[];
}

/** Where a process on a node reaches the API server without a pod network. */
export function nodeEndpoint({ distribution, apiServer }: ClusterFacts): Endpoint | undefined {
  return distribution?.localApiServer ?? parseEndpoint(apiServer ?? '');
}

export function adaptationOf(name: CozystackReleaseName, facts: ClusterFacts): Adaptation {
  const traits = facts.distribution;
  if (!traits) return {};
  const hosted = !traits.hasControlPlaneNodes;
  switch (name) {
    case 'cilium':
      if (traits.mountsCgroups && isDeepStrictEqual({ ...traits.localApiServer }, { ...KUBE_PRISM })) return {};
      return { notTalos: true, values: ciliumValues(nodeEndpoint(facts), traits.mountsCgroups) };
    case 'kubeovn':
      return { values: { 'kube-ovn': kubeOvnValues(traits) } };
    case 'gpu-operator': {
      // The file for Talos also hands the GPUs to virtual machines, which holds anywhere.
      const values = { 'gpu-operator': { sandboxWorkloads: { enabled: true }, devicePlugin: { enabled: false } } };
      return traits.podsLoadModules ? { notTalos: true, values } : {};
    }
    case 'linstor':
      return { patches: when(traits.podsLoadModules && !traits.readOnlyRoot, WITHOUT_TALOS_SATELLITES) };
    case 'cozystack-api':
      // The chart has a DaemonSet with a selector, or else a Deployment without. There the patch matches nothing.
      return { patches: selectorPatches(name, traits) };
    case 'cozystack-controller':
      return hosted ? { values: { cozystackController: { cozystackAPIKind: 'Deployment' } } } : {};
    case 'lineage-controller-webhook':
      return {
        values: hosted ? { lineageControllerWebhook: { localK8sAPIEndpoint: { enabled: false } } } : {},
        patches: selectorPatches(name, traits),
      };
    default:
      return {};
  }
}

export function ciliumValues(server: Endpoint | undefined, mountsCgroups: boolean): JsonMap {
  const cgroup = mountsCgroups ? { autoMount: { enabled: false }, hostRoot: '/sys/fs/cgroup' } : undefined;
  return deepCopy({ cilium: unlessEmpty({ k8sServiceHost: server?.host, k8sServicePort: server?.port, cgroup }) });
}

function kubeOvnValues({ controlPlaneLabelValue, podsLoadModules, readOnlyRoot }: Traits): JsonMap {
  return {
    ...(controlPlaneLabelValue && { MASTER_NODES_LABEL: `${CONTROL_PLANE_LABEL}=${controlPlaneLabelValue}` }),
    ...(podsLoadModules && { DISABLE_MODULES_MANAGEMENT: false }),
    ...(!readOnlyRoot && { OPENVSWITCH_DIR: '/etc/origin/openvswitch', OVN_DIR: '/etc/origin/ovn' }),
  };
}

/** The chart has no switch for the object that takes the DRBD module loader out of the satellites. */
const WITHOUT_TALOS_SATELLITES: Patch = {
  apiVersion: 'piraeus.io/v1',
  kind: 'LinstorSatelliteConfiguration',
  metadata: { name: 'cozystack-talos' },
  $patch: 'delete',
};

/** The charts select the control-plane label with an empty value, and have no setting for it. */
function selectorPatches(name: string, { hasControlPlaneNodes, controlPlaneLabelValue }: Traits): Patch[] {
  const nodeSelector = hasControlPlaneNodes ? { [CONTROL_PLANE_LABEL]: controlPlaneLabelValue } : null;
  return when(!hasControlPlaneNodes || controlPlaneLabelValue !== '', {
    apiVersion: 'apps/v1',
    kind: 'DaemonSet',
    metadata: { name },
    spec: { template: { spec: { nodeSelector } } },
  });
}
