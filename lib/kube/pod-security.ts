/** The `baseline` level of the Pod Security Standards, which Talos enforces wherever no label says otherwise. */
import { entriesAt, listAt, textAt } from './fields';
import { valueAt, when } from './json';

export const ENFORCE_LABEL = 'pod-security.kubernetes.io/enforce';

const CAPABILITIES = new Set<unknown>(
  'AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE SETFCAP SETGID SETPCAP SETUID SYS_CHROOT'.split(
    ' ',
  ),
);
const SELINUX_TYPES = new Set(['', 'container_t', 'container_init_t', 'container_kvm_t', 'container_engine_t']);
const SAFE_SYSCTL =
  /^(?:kernel\.shm_rmid_forced|net\.ipv4\.(?:ip_local_port_range|ip_local_reserved_ports|ip_unprivileged_port_start|ping_group_range|tcp_(?:syncookies|fin_timeout|keepalive_(?:time|intvl|probes)|[rw]mem)))$/;
const APPARMOR_ANNOTATION = 'container.apparmor.security.beta.kubernetes.io/';

/** What a pod template asks for that only the `privileged` level allows, such as `hostNetwork`. */
export function baselineViolations(template: unknown): string[] {
  const pod = valueAt(template, ['spec']);
  const containers = ['containers', 'initContainers', 'ephemeralContainers'].flatMap((key) => listAt(pod, key));
  const unconfined = entriesAt(template, 'metadata', 'annotations').some(
    ([key, value]) => key.startsWith(APPARMOR_ANNOTATION) && value === 'unconfined',
  );
  const violations = [
    ...['hostNetwork', 'hostPID', 'hostIPC'].filter((key) => valueAt(pod, [key]) === true),
    ...when(
      listAt(pod, 'volumes').some((volume) => valueAt(volume, ['hostPath'])),
      'hostPath',
    ),
    ...when(containers.some(hasHostPort), 'hostPort'),
    ...when(containers.some(probesAnotherHost), 'a host in a probe or hook'),
    ...when(unconfined, 'appArmorProfile'),
    ...[pod, ...containers].flatMap((owner) => contextViolations(valueAt(owner, ['securityContext']))),
  ];
  return [...new Set(violations)];
}

function hasHostPort(container: unknown): boolean {
  return listAt(container, 'ports').some((port) => valueAt(port, ['hostPort']));
}

function probesAnotherHost(container: unknown): boolean {
  const probes = ['livenessProbe', 'readinessProbe', 'startupProbe'].map((key) => valueAt(container, [key]));
  const hooks = ['postStart', 'preStop'].map((key) => valueAt(container, ['lifecycle', key]));
  return [...probes, ...hooks].some((one) => textAt(one, 'httpGet', 'host') || textAt(one, 'tcpSocket', 'host'));
}

function contextViolations(context: unknown): string[] {
  const seLinux = (key: string): string => textAt(context, 'seLinuxOptions', key) ?? '';
  return [
    ...when(valueAt(context, ['privileged']) === true, 'privileged'),
    ...when(valueAt(context, ['windowsOptions', 'hostProcess']) === true, 'hostProcess'),
    ...when(textAt(context, 'procMount') === 'Unmasked', 'procMount'),
    ...when(!SELINUX_TYPES.has(seLinux('type')) || seLinux('user') || seLinux('role'), 'seLinuxOptions'),
    ...['seccompProfile', 'appArmorProfile'].filter((key) => textAt(context, key, 'type') === 'Unconfined'),
    ...listAt(context, 'capabilities', 'add')
      .filter((name) => !CAPABILITIES.has(name))
      .map((name) => `capability ${String(name)}`),
    ...listAt(context, 'sysctls')
      .map((sysctl) => textAt(sysctl, 'name') ?? '')
      .filter((name) => !SAFE_SYSCTL.test(name))
      .map((name) => `sysctl ${name}`),
  ];
}
