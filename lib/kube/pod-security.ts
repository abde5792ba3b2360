/** The `baseline` level of the Pod Security Standards, which Talos enforces wherever no label says otherwise. */
import { entriesAt, listAt, textAt } from './fields';
import { valueAt, when } from './json';
import { ASSUMED_MINOR } from './version';

export const ENFORCE_LABEL = 'pod-security.kubernetes.io/enforce';

const CAPABILITIES = new Set<unknown>(
  'AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE SETFCAP SETGID SETPCAP SETUID SYS_CHROOT'.split(
    ' ',
  ),
);
/** What the level allows, with the minor version from which it does. */
const SELINUX_TYPES = new Map(
  Object.entries({ '': 0, container_t: 0, container_init_t: 0, container_kvm_t: 0, container_engine_t: 31 }),
);
const SYSCTLS = new Map(
  Object.entries({
    'kernel.shm_rmid_forced': 0,
    'net.ipv4.ip_local_port_range': 0,
    'net.ipv4.ip_unprivileged_port_start': 0,
    'net.ipv4.ping_group_range': 0,
    'net.ipv4.tcp_syncookies': 0,
    'net.ipv4.ip_local_reserved_ports': 27,
    'net.ipv4.tcp_fin_timeout': 29,
    'net.ipv4.tcp_keepalive_intvl': 29,
    'net.ipv4.tcp_keepalive_probes': 29,
    'net.ipv4.tcp_keepalive_time': 29,
    'net.ipv4.tcp_rmem': 32,
    'net.ipv4.tcp_wmem': 32,
  }),
);
const APPARMOR_ANNOTATION = 'container.apparmor.security.beta.kubernetes.io/';

/** What a pod template asks for that only the `privileged` level allows, such as `hostNetwork`, as of a minor version. */
export function baselineViolations(template: unknown, minor: number = ASSUMED_MINOR): string[] {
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
    ...when(minor >= 34 && containers.some(probesAnotherHost), 'a host in a probe or hook'),
    ...when(unconfined, 'appArmorProfile'),
    ...when(containers.some(unmasksProc) && !isInUserNamespace(pod, minor), 'procMount'),
    ...[pod, ...containers].flatMap((owner) => contextViolations(valueAt(owner, ['securityContext']), minor)),
  ];
  return [...new Set(violations)];
}

/** Whether a pod has users of its own, for which the levels ask less from 1.35 on. */
export function isInUserNamespace(pod: unknown, minor: number): boolean {
  return minor >= 35 && valueAt(pod, ['hostUsers']) === false;
}

export function unmasksProc(container: unknown): boolean {
  return textAt(container, 'securityContext', 'procMount') === 'Unmasked';
}

function hasHostPort(container: unknown): boolean {
  return listAt(container, 'ports').some((port) => valueAt(port, ['hostPort']));
}

function probesAnotherHost(container: unknown): boolean {
  const probes = ['livenessProbe', 'readinessProbe', 'startupProbe'].map((key) => valueAt(container, [key]));
  const hooks = ['postStart', 'preStop'].map((key) => valueAt(container, ['lifecycle', key]));
  return [...probes, ...hooks].some((one) => textAt(one, 'httpGet', 'host') || textAt(one, 'tcpSocket', 'host'));
}

function contextViolations(context: unknown, minor: number): string[] {
  if (!context) return [];
  const allows = (known: Map<string, number>, name: string): boolean => (known.get(name) ?? Infinity) <= minor;
  const seLinux = (key: string): string => textAt(context, 'seLinuxOptions', key) ?? '';
  return [
    ...when(valueAt(context, ['privileged']) === true, 'privileged'),
    ...when(valueAt(context, ['windowsOptions', 'hostProcess']) === true, 'hostProcess'),
    ...when(!allows(SELINUX_TYPES, seLinux('type')) || seLinux('user') || seLinux('role'), 'seLinuxOptions'),
    ...['seccompProfile', 'appArmorProfile'].filter((key) => textAt(context, key, 'type') === 'Unconfined'),
    ...listAt(context, 'capabilities', 'add')
      .filter((name) => !CAPABILITIES.has(name))
      .map((name) => `capability ${String(name)}`),
    ...listAt(context, 'sysctls')
      .map((sysctl) => textAt(sysctl, 'name') ?? '')
      .filter((name) => !allows(SYSCTLS, name))
      .map((name) => `sysctl ${name}`),
  ];
}
