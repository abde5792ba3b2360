import type { NodeSelectorTerm, PodSpec } from '../../../../kube/k8s';
import { append } from '../../../../kube/multimap';
import { selects } from '../../../../kube/selector';
import type { BuiltInRule } from '../../inventory';
import { workloadsOf, type Workload } from '../../pods';
import type { FieldPath } from '../../rule';

interface Claim {
  readonly workload: Workload;
  readonly path: FieldPath;
  /** `9100/TCP`. */
  readonly port: string;
  /** Nothing for every address of the node. */
  readonly address?: string;
}

/** A claim is held against this many earlier ones, which keeps the rule linear. */
const MAX_RIVALS = 32;

export const hostPortClash: BuiltInRule = {
  id: 'host-port-clash',
  severity: 'error',
  reason: 'A port of a node serves one pod, so the other pod stays pending.',
  mend: 'Change one of the ports, or keep the pods on different nodes.',
  *check(inventory) {
    const claims = new Map<string, Claim[]>();
    for (const claim of workloadsOf(inventory).flatMap(claimsOf)) {
      const { workload, port, path } = claim;
      const earlier = claims.get(port) ?? [];
      const rival = earlier.find((other) => collide(claim, other))?.workload;
      if (earlier.length < MAX_RIVALS) append(claims, port, claim);
      if (!rival) continue;
      const certain = rival === workload || covers(rival, workload) || covers(workload, rival);
      yield {
        object: workload.object,
        path,
        severity: certain ? 'error' : 'warning',
        message: `host port ${port} is also taken by ${rival === workload ? 'this pod' : inventory.describe(rival.object)}.`,
      };
    }
  },
};

function claimsOf(workload: Workload): Claim[] {
  const { spec, containers } = workload;
  const running = containers.filter(({ container, path }) => path.at(-2) === 'containers' || container.restartPolicy);
  return running.flatMap(({ container, path }) =>
    (container.ports ?? []).flatMap(({ hostPort, containerPort, protocol, hostIP }, index) => {
      const number = hostPort || (spec.hostNetwork ? containerPort : undefined);
      const address = hostIP && hostIP !== '0.0.0.0' ? hostIP : undefined;
      return number
        ? { workload, path: [...path, 'ports', index], port: `${number}/${protocol || 'TCP'}`, address }
        : [];
    }),
  );
}

function collide(a: Claim, b: Claim): boolean {
  if (a.address && b.address && a.address !== b.address) return false;
  return (
    a.workload === b.workload || !(shuns(a.workload.spec, b.workload.spec) || shuns(b.workload.spec, a.workload.spec))
  );
}

/** Whether a pod refuses every node that has the labels which another pod asks for. */
function shuns(pod: PodSpec, other: PodSpec): boolean {
  const labels = other.nodeSelector ?? {};
  const isKnown = (key: string): boolean => Object.hasOwn(labels, key);
  if (Object.entries(pod.nodeSelector ?? {}).some(([key, value]) => isKnown(key) && labels[key] !== value)) return true;
  const terms = pod.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms;
  const excludes = ({ matchExpressions }: NodeSelectorTerm): boolean =>
    !selects({ matchExpressions: matchExpressions?.filter(({ key }) => isKnown(key)) }, labels);
  return terms?.every(excludes) ?? false;
}

/** Whether a workload has a pod on every node that another's labels allow. */
function covers({ object, spec }: Workload, other: Workload): boolean {
  const labels = { 'kubernetes.io/os': 'linux', ...other.spec.nodeSelector };

  return (
    object.kind === 'DaemonSet' && !spec.affinity?.nodeAffinity && selects({ matchLabels: spec.nodeSelector }, labels)
  );
}
