import { show } from '../../../../kube/errors';
import type * as k8s from '../../../../kube/k8s';
import type { FieldPath } from '../../rule';
import { matching } from '../formats';
import { firstRepeated } from '../keywords';
import { isUnset, itemsOf, setFields, on, type Constraint, type Judge } from './constraint';

const APPARMOR = 'container.apparmor.security.beta.kubernetes.io/';
const SECCOMP =
  /^(?:seccomp\.security\.alpha\.kubernetes\.io\/pod$|container\.seccomp\.security\.alpha\.kubernetes\.io\/)/;
const APPARMOR_PROFILE = matching(
  'value',
  'runtime/default, unconfined or localhost/NAME',
  '^(?:runtime/default$|unconfined$|localhost/)',
);
const SECCOMP_PROFILE = matching(
  'value',
  'runtime/default, unconfined or localhost/NAME',
  '^(?:(?:runtime|docker)/default$|unconfined$|localhost/)',
);
const NOT_IN_INIT = ['lifecycle', 'livenessProbe', 'readinessProbe', 'startupProbe'];
const LINUX_ONLY = `allowPrivilegeEscalation capabilities fsGroup fsGroupChangePolicy privileged readOnlyRootFilesystem
  runAsGroup runAsUser seLinuxOptions seccompProfile supplementalGroups sysctls`.split(/\s+/);

type Placed = readonly [at: FieldPath, container: k8s.Container];

function containersOf(spec: k8s.PodSpec): Placed[] {
  const placed = (list: 'initContainers' | 'containers'): Placed[] =>
    (spec[list] ?? []).map((container, index) => [[list, index], container]);
  return [...placed('initContainers'), ...placed('containers')];
}

function restarts(spec: k8s.PodSpec, judge: Judge): void {
  const mayRestartAlone = judge.minor >= 35;
  for (const [index, container] of itemsOf(spec.initContainers)) {
    const at = ['initContainers', index];
    if (container.restartPolicy === 'Always') continue;
    if (container.restartPolicy && !mayRestartAlone) judge.refuse([...at, 'restartPolicy'], 'can only be Always.');
    for (const field of setFields(container, NOT_IN_INIT)) {
      judge.refuse([...at, field], 'is not for an init container.', 'Remove it, or set restartPolicy: Always.');
    }
  }
  for (const [index, { restartPolicy }] of itemsOf(spec.containers)) {
    if (restartPolicy && !mayRestartAlone) {
      judge.refuse(['containers', index, 'restartPolicy'], 'is only for init containers.', 'Set it on the pod.');
    }
  }
}

function hostPorts(spec: k8s.PodSpec, judge: Judge): void {
  const taken: string[] = [];
  for (const [at, { ports }] of itemsOf(spec.containers)) {
    for (const [index, { hostPort, containerPort, protocol, hostIP }] of itemsOf(ports)) {
      if (!hostPort) continue;
      const path = ['containers', at, 'ports', index, 'hostPort'];
      const port = `${protocol || 'TCP'}/${hostIP ?? ''}/${hostPort}`;
      if (taken.includes(port)) judge.refuse(path, `${hostPort} is taken twice in the pod.`);
      if (spec.hostNetwork && hostPort !== containerPort)
        judge.refuse(path, 'must be the containerPort on the host network.');
      taken.push(port);
    }
  }
}

function hostNamespaces(spec: k8s.PodSpec, containers: readonly Placed[], judge: Judge): void {
  if (spec.shareProcessNamespace && spec.hostPID) judge.refuse('shareProcessNamespace', 'does not go with hostPID.');
  for (const [index, { name }] of itemsOf(spec.securityContext?.sysctls)) {
    if (spec.hostNetwork && /^net[./]/.test(name))
      judge.refuse(['securityContext', 'sysctls', index], 'does not go with hostNetwork.');
  }
  // Earlier versions drop both fields.
  if (judge.minor < 33) return;
  if (spec.hostUsers === false) {
    for (const field of ['hostNetwork', 'hostPID', 'hostIPC'] as const) {
      if (spec[field]) judge.refuse(field, 'does not go with hostUsers: false.');
    }
  }
  for (const [at, { securityContext }] of containers) {
    if (securityContext?.procMount !== 'Unmasked' || spec.hostUsers === false) continue;
    judge.refuse([...at, 'securityContext', 'procMount'], 'can be Unmasked only with hostUsers: false.');
  }
}

function operatingSystem(spec: k8s.PodSpec, containers: readonly Placed[], judge: Judge): void {
  const ofPod = spec.securityContext?.windowsOptions?.hostProcess ?? undefined;
  const own = containers.map(([, { securityContext }]) => securityContext?.windowsOptions?.hostProcess ?? ofPod);
  if (ofPod !== undefined && own.includes(!ofPod))
    judge.refuse([], 'and a container differ in windowsOptions.hostProcess.');
  else if (own.includes(true) && !own.every(Boolean))
    judge.refuse([], 'must have hostProcess in all containers or in none.');
  else if (own.includes(true) && !spec.hostNetwork) judge.refuse('hostNetwork', 'must be true beside hostProcess.');
  if (!spec.os) return;
  const foreign = spec.os.name === 'windows' ? LINUX_ONLY : ['windowsOptions'];
  for (const [at, { securityContext }] of [[[], spec] as const, ...containers]) {
    for (const field of setFields(securityContext ?? {}, foreign)) {
      judge.refuse([...at, 'securityContext', field], `is not for a pod on ${spec.os.name}.`, 'Remove it.');
    }
  }
}

function podSpec(spec: k8s.PodSpec, judge: Judge): void {
  const containers = containersOf(spec);
  restarts(spec, judge);
  hostPorts(spec, judge);
  hostNamespaces(spec, containers, judge);
  operatingSystem(spec, containers, judge);
  if (spec.dnsPolicy === 'None' && isUnset(spec.dnsConfig?.nameservers)) {
    judge.refuse('dnsPolicy', 'can be None only with a name server.', 'Add dnsConfig.nameservers.');
  }
  if (!isUnset(spec.ephemeralContainers)) {
    judge.refuse('ephemeralContainers', 'can only be added to a running pod.', 'Use kubectl debug.');
  }
  const sysctl = firstRepeated((spec.securityContext?.sysctls ?? []).map(({ name }) => name));
  if (sysctl) judge.refuse(['securityContext', 'sysctls'], `has ${show(sysctl)} twice.`, 'Keep one.');
}

function annotations({ metadata, spec }: k8s.PodTemplateSpec, judge: Judge): void {
  for (const [key, value] of Object.entries(metadata?.annotations ?? {})) {
    const at = ['metadata', 'annotations', key];
    if (SECCOMP.test(key)) judge.hold(at, value, SECCOMP_PROFILE);
    if (!key.startsWith(APPARMOR) || !spec) continue;
    judge.hold(at, value, APPARMOR_PROFILE);
    if (containersOf(spec).every(([, { name }]) => APPARMOR + name !== key))
      judge.refuse(at, 'names no container of the pod.');
  }
}

export const POD_CONSTRAINTS: readonly Constraint[] = [
  on<k8s.Pod>('Pod', (pod, judge) => {
    annotations(pod, judge);
    for (const [at, { image = '' }] of pod.spec ? containersOf(pod.spec) : []) {
      if (image !== image.trim()) judge.refuse(['spec', ...at, 'image'], 'has a space around it.', 'Remove the space.');
    }
  }),
  on<k8s.PodDNSConfig>('PodDNSConfig', ({ nameservers, searches }, judge) => {
    if (nameservers && nameservers.length > 3) judge.refuse('nameservers', 'has more than 3 items.', 'Remove some.');
    if (searches && searches.length > 32) judge.refuse('searches', 'has more than 32 items.', 'Remove some.');
  }),
  on('PodSpec', podSpec),
  on('PodTemplateSpec', annotations),
];
