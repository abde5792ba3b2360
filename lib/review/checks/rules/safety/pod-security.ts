import { textAt } from '../../../../kube/fields';
import { valueAt, when } from '../../../../kube/json';
import { baselineViolations, ENFORCE_LABEL, isInUserNamespace, unmasksProc } from '../../../../kube/pod-security';
import { Version } from '../../../../kube/version';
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
      const labels = valueAt(inventory.find('Namespace', namespace), ['metadata', 'labels']);
      const level = textAt(labels, ENFORCE_LABEL);
      if (level !== 'baseline' && level !== 'restricted') continue;
      // A server takes a version after its own, like "latest", for its own.
      const pinned = Version.parse(textAt(labels, `${ENFORCE_LABEL}-version`) ?? '');
      const minor = Math.min(pinned?.minor ?? Infinity, inventory.surroundings.version.minor);
      const forbidden = [
        ...new Set([
          ...baselineViolations(template, minor),
          ...(level === 'restricted' ? restrictedViolations(workload, minor) : []),
        ]),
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
function restrictedViolations({ spec, containers }: Workload, minor: number): string[] {
  const pod = spec.securityContext;
  const onLinuxFrom = (first: number): boolean => minor >= first && (minor < 25 || spec.os?.name !== 'windows');
  const hasHostUsers = !isInUserNamespace(spec, minor);
  const ofContainers = containers.flatMap(({ container }) => {
    const own = container.securityContext;
    const { add, drop } = own?.capabilities ?? {};
    const mayBeRoot = pod?.runAsNonRoot === false || !(own?.runAsNonRoot ?? pod?.runAsNonRoot);
    return [
      ...when(hasHostUsers && mayBeRoot, 'no runAsNonRoot'),
      ...when(hasHostUsers && minor >= 23 && (own?.runAsUser === 0 || pod?.runAsUser === 0), 'runAsUser 0'),
      ...when(unmasksProc(container), 'procMount'),
      ...when(onLinuxFrom(8) && own?.allowPrivilegeEscalation !== false, 'no allowPrivilegeEscalation: false'),
      ...when(onLinuxFrom(19) && !(own?.seccompProfile ?? pod?.seccompProfile), 'no seccompProfile'),
      ...when(onLinuxFrom(22) && !drop?.includes('ALL'), 'capabilities that do not drop ALL'),
      ...when(onLinuxFrom(22) && add?.some((name) => name !== 'NET_BIND_SERVICE'), 'added capabilities'),
    ];
  });
  const volumes = (spec.volumes ?? [])
    .flatMap((volume) => Object.entries(volume))
    .filter(([type, source]) => source && type !== 'hostPath' && !RESTRICTED_VOLUMES.has(type));
  return [...ofContainers, ...volumes.map(([type]) => `${type} volumes`)];
}
