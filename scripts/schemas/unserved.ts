/** The versions of which no server can be had: the client's fields, and facts that were checked in kubernetes/api. */
import { NEWEST_MINOR } from '../../lib/kube/version';
import type { Tables } from '../../lib/review/checks/schema/catalogue';
import { clientTables } from './client';
import { reachable } from './file';

type Changes = Tables<string | null>;

/** What the client does not state: choices, quantities and merge keys. */
const EXACT: Changes = {
  'admissionregistration.v1.MutatingAdmissionPolicySpec': {
    failurePolicy: 'Fail|Ignore|',
    matchConditions: '[name]admissionregistration.v1.MatchCondition',
    reinvocationPolicy: 'IfNeeded|Never|',
  },
  'admissionregistration.v1.Mutation': { patchType: 'ApplyConfiguration|JSONPatch|!' },
  'core.v1.NodeAllocatableResourceClaimStatus': { containers: '[.]string', resources: '{}quantity!' },
  'core.v1.PodStatus': { allocatedResources: '{}quantity' },
  'core.v1.Toleration': { operator: 'Equal|Exists|Gt|Lt|' },
  'resource.v1.DeviceTaint': { effect: 'NoExecute|NoSchedule|None|!' },
  'resource.v1.DeviceToleration': { effect: 'NoExecute|NoSchedule|None|' },
  'resource.v1.NodeAllocatableResourceMapping': { allocationMultiplier: 'quantity' },
};

/** For each version before the newest, what turns the next one into it. */
const EARLIER = new Map<number, Changes>([
  [
    35,
    {
      kinds: {
        'admissionregistration.k8s.io/v1/MutatingAdmissionPolicy': null,
        'admissionregistration.k8s.io/v1/MutatingAdmissionPolicyBinding': null,
      },
      'core.v1.PodSpec': { schedulingGroup: null, workloadRef: 'core.v1.WorkloadReference' },
      'core.v1.PodStatus': { nodeAllocatableResourceClaimStatuses: null },
      'core.v1.ResourceHealth': { message: null },
      'core.v1.VolumeMountStatus': { volumeStatus: null },
      'core.v1.WorkloadReference': { name: 'string!', podGroup: 'string!', podGroupReplicaKey: 'string' },
      'resource.v1.Device': { nodeAllocatableResourceMappings: null },
      'resource.v1.DeviceAttribute': { bools: null, ints: null, strings: null, versions: null },
      'storage.v1.CSIDriverSpec': { preventPodSchedulingIfMissing: null },
    },
  ],
]);

function changed(tables: Tables, changes: Changes): Tables {
  const result = { ...tables };
  for (const [name, change] of Object.entries(changes)) {
    const entries = Object.entries({ ...tables[name], ...change });
    result[name] = Object.fromEntries(entries.filter((entry): entry is [string, string] => entry[1] !== null));
  }
  return reachable(result);
}

/** The tables of a version after that of `served`. */
export function unservedTables(minor: number, served: Tables): Tables {
  if (minor === NEWEST_MINOR) return changed(clientTables(served), EXACT);
  const changes = EARLIER.get(minor);
  if (!changes) throw new Error(`say in ${__filename} how 1.${minor} differs from the next version`);
  return changed(unservedTables(minor + 1, served), changes);
}
