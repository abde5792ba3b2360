import { textAt } from '../../../../kube/fields';
import { when } from '../../../../kube/json';
import { baselineViolations, ENFORCE_LABEL } from '../../../../kube/pod-security';
import type { BuiltInRule } from '../../inventory';
import { workloadsOf, type Workload } from '../../pods';

const RESTRICTED_VOLUMES = new Set(
  'name configMap csi downwardAPI emptyDir ephemeral image persistentVolumeClaim projected secret'.split(' '),
);

export const podSecurity: BuiltInRule = {
  id: 'pod-security',
  severity: 'error',
  reason: "The workload is accepted, but the namespace's Pod Security level refuses each of its pods.",
  mend: `Change the pod, or the namespace's label ${ENFORCE_LABEL}.`,
  *check(inventory) {
    for (const workload of workloadsOf(inventory)) {
      const { object, namespace = '', template, path } = workload;
      const level = textAt(inventory.find('Namespace', namespace), 'metadata', 'labels', ENFORCE_LABEL);
      if (level !== 'baseline' && level !== 'restricted') continue;
      const forbidden = [
        ...baselineViolations(template),
        ...(level === 'restricted' ? restrictedViolations(workload) : []),
      ];
      if (forbidden.length === 0) continue;
      yield {
        object,
        path,
        message: `namespace ${namespace} enforces "${level}", which forbids: ${forbidden.join(', ')}.`,
      };
    }
  },
};

/** What `baseline` allows and `restricted` does not. */
function restrictedViolations({ spec, containers }: Workload): string[] {
  const pod = spec.securityContext;
  const onLinux = spec.os?.name !== 'windows';
  const ofContainers = containers.flatMap(({ container: { securityContext: own } }) => [
    ...when(!(own?.runAsNonRoot ?? pod?.runAsNonRoot), 'no runAsNonRoot'),
    ...when(own?.runAsUser === 0 || pod?.runAsUser === 0, 'runAsUser 0'),
    ...when(onLinux && own?.allowPrivilegeEscalation !== false, 'no allowPrivilegeEscalation: false'),
    ...when(onLinux && !(own?.seccompProfile ?? pod?.seccompProfile), 'no seccompProfile'),
    ...when(onLinux && !own?.capabilities?.drop?.includes('ALL'), 'capabilities that do not drop ALL'),
    ...when(onLinux && own?.capabilities?.add?.some((name) => name !== 'NET_BIND_SERVICE'), 'added capabilities'),
  ]);
  const volumes = (spec.volumes ?? [])
    .flatMap((volume) => Object.entries(volume))
    .filter(([type, source]) => source && type !== 'hostPath' && !RESTRICTED_VOLUMES.has(type));
  return [...new Set([...ofContainers, ...volumes.map(([type]) => `${type} volumes`)])];
}
