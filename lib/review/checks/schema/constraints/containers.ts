import { nearest } from '../../../../kube/errors';
import type * as k8s from '../../../../kube/k8s';
import { Quantity, sameQuantity } from '../../../../kube/quantity';
import { between, matching } from '../formats';
import { exactlyOne, forbid, isUnset, itemsOf, need, on, type Constraint, type Judge } from './constraint';

const STANDARD_RESOURCES = ['cpu', 'memory', 'ephemeral-storage'];
const NO_EQUALS_SIGN = matching('name', 'printable ASCII without "="', '^[ -<>-~]+$');
const IDENTIFIER = matching(
  'name',
  'letters, digits, "_", "-" and ".", with no digit first',
  String.raw`^(?!\d)[-.\w]+$`,
);
const ONE = between(0, 1);

function resources({ resources: given }: k8s.Container, judge: Judge): void {
  if (!given) return;
  const names = Object.keys({ ...given.requests, ...given.limits });
  for (const name of names.filter((one) => !STANDARD_RESOURCES.includes(one))) {
    const [request, limit] = [given.requests?.[name], given.limits?.[name]];
    const at = ['resources', request === undefined ? 'limits' : 'requests', name];
    const isHuge = name.startsWith('hugepages-');
    if (!isHuge && !name.includes('/')) {
      const guess = nearest(name, STANDARD_RESOURCES);
      const mend = guess ? `Did you mean "${guess}"?` : 'A resource of your own needs a domain: example.org/gpu.';
      judge.refuse(at, 'is not a resource of containers.', mend, 'name');
    } else if (name.includes('kubernetes.io/')) continue;
    else if (!isUnset(request) && !sameQuantity(request, limit)) {
      judge.refuse(at, 'cannot be overcommitted, so it needs a limit of the same amount.', 'Give it under limits.');
    } else if (isHuge && !names.includes('cpu') && !names.includes('memory')) {
      judge.refuse(at, 'needs cpu or memory beside it.', 'Add one.');
    } else if (!isHuge && Quantity.parse(limit)?.toDecimal(3).includes('.')) {
      judge.refuse(at, 'must be a whole number.', 'Round it.');
    }
  }
}

function container(value: k8s.Container, judge: Judge): void {
  resources(value, judge);
  for (const probe of ['livenessProbe', 'startupProbe'] as const) {
    const threshold = value[probe]?.successThreshold;
    if (threshold && !ONE.test(threshold)) judge.refuse([probe, 'successThreshold'], 'must be 1.', 'Remove it.');
  }
  if (value.readinessProbe?.terminationGracePeriodSeconds) {
    judge.refuse(['readinessProbe', 'terminationGracePeriodSeconds'], 'is not for a readiness probe.', 'Remove it.');
  }
  for (const [index, { mountPropagation }] of itemsOf(value.volumeMounts)) {
    if (mountPropagation !== 'Bidirectional' || value.securityContext?.privileged) continue;
    const message = 'can be Bidirectional only in a privileged container.';
    judge.refuse(['volumeMounts', index, 'mountPropagation'], message, 'Use HostToContainer.');
  }
}

function securityContext(context: k8s.SecurityContext, judge: Judge): void {
  if (context.allowPrivilegeEscalation !== false) return;
  if (context.privileged) judge.refuse('allowPrivilegeEscalation', 'cannot be false in a privileged container.');
  if (context.capabilities?.add?.includes('CAP_SYS_ADMIN')) {
    judge.refuse('allowPrivilegeEscalation', 'cannot be false beside CAP_SYS_ADMIN.');
  }
}

function profile(value: k8s.SeccompProfile, judge: Judge): void {
  if (value.type === 'Localhost') {
    if (typeof value.localhostProfile !== 'string') need(judge, value, ['localhostProfile'], 'Localhost needs it');
  } else forbid(judge, value, ['localhostProfile'], value.type);
}

function variable({ name, valueFrom }: k8s.EnvVar, judge: Judge): void {
  judge.hold('name', name, judge.minor < 32 ? IDENTIFIER : NO_EQUALS_SIGN);
  if (/^metadata\.(?:labels|annotations)$/.test(valueFrom?.fieldRef?.fieldPath ?? '')) {
    judge.refuse(['valueFrom', 'fieldRef', 'fieldPath'], 'is a whole map.', "Name one key: metadata.labels['app'].");
  }
}

export const CONTAINER_CONSTRAINTS: readonly Constraint[] = [
  on('AppArmorProfile', profile),
  on('Container', container),
  on('EnvFromSource', exactlyOne('configMapRef', 'secretRef')),
  on('EnvVar', variable),
  on('EnvVarSource', exactlyOne('fieldRef', 'resourceFieldRef', 'configMapKeyRef', 'secretKeyRef', 'fileKeyRef')),
  on('LifecycleHandler', exactlyOne('exec', 'httpGet', 'tcpSocket', 'sleep')),
  on('Probe', exactlyOne('exec', 'httpGet', 'tcpSocket', 'grpc')),
  on('SeccompProfile', profile),
  on('SecurityContext', securityContext),
  on<k8s.VolumeMount>('VolumeMount', (mount, judge) => {
    if (mount.subPath) forbid(judge, mount, ['subPathExpr'], 'subPath');
  }),
];
