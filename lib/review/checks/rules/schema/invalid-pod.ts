import type { Container } from '../../../../kube/k8s';
import { Quantity } from '../../../../kube/quantity';
import type { BuiltInRule } from '../../inventory';
import { workloadsOf, type Workload } from '../../pods';
import type { FieldPath, Violation } from '../../rule';
import { firstRepeated } from '../../schema/keywords';

const ZERO = Quantity.of(0);

export const invalidPod: BuiltInRule = {
  id: 'invalid-pod',
  severity: 'error',
  reason: 'The API server refuses a pod template whose fields contradict each other.',
  mend: 'Change one of them.',
  *check(inventory) {
    yield* inventory.validation.faultsOf('pod');
    for (const workload of workloadsOf(inventory)) {
      const { object, spec, path, containers } = workload;
      const names = containers.map(({ container }) => container.name);
      const problems = [
        ...repeated('containers named', names, [...path, 'containers']),
        ...repeated(
          'volumes named',
          spec.volumes?.map(({ name }) => name),
          [...path, 'volumes'],
        ),
        ...restartProblems(workload),
        ...containers.flatMap(({ container, path: at }) => [...containerProblems(container, at)]),
      ];
      for (const problem of problems) yield { ...problem, object, severity: workload.severity };
    }
  },
};

type Flaw = Omit<Violation, 'object'>;

function repeated(what: string, names: (string | undefined)[] | undefined, path: FieldPath): Flaw[] {
  const name = firstRepeated((names ?? []).filter(Boolean));
  return name === undefined ? [] : [{ path, message: `has two ${what} "${name}".` }];
}

function restartProblems({ object, spec, path }: Workload): Flaw[] {
  const allowed = new Map([
    ['apps/v1', ['Always']],
    ['batch/v1', ['OnFailure', 'Never']],
  ]).get(object.apiVersion);
  const policy = spec.restartPolicy || 'Always';
  if (!allowed || allowed.includes(policy)) return [];
  const message = `cannot be ${policy}${spec.restartPolicy ? '' : ', its default,'} in a ${object.kind}.`;
  return [{ path: [...path, 'restartPolicy'], message, mend: `Set it to ${allowed.join(' or ')}.` }];
}

function* containerProblems(container: Container, path: FieldPath): Iterable<Flaw> {
  const { ports, volumeMounts, env, resources } = container;
  yield* repeated(
    'ports named',
    ports?.map(({ name }) => name),
    [...path, 'ports'],
  );
  yield* repeated(
    'mounts at',
    volumeMounts?.map(({ mountPath }) => mountPath),
    [...path, 'volumeMounts'],
  );
  for (const [index, { value, valueFrom }] of (env ?? []).entries()) {
    if (value && valueFrom)
      yield { path: [...path, 'env', index], message: 'has both value and valueFrom.', mend: 'Remove one.' };
  }
  for (const side of ['requests', 'limits'] as const) {
    for (const [resource, given] of Object.entries(resources?.[side] ?? {})) {
      const amount = Quantity.parse(given);
      const limit = resources?.limits?.[resource];
      const at = [...path, 'resources', side, resource];
      if (amount && amount.compare(ZERO) < 0)
        yield { path: at, message: 'is negative.', mend: 'Give an amount from 0 up.' };
      else if (amount && amount.compare(Quantity.parse(limit) ?? amount) > 0) {
        yield { path: at, message: `${given} is more than the limit of ${limit}.` };
      }
    }
  }
}
