import { formatPath } from '../../lib/kube/field-path';
import type { KubeObject } from '../../lib/kube/object';
import { checkObjects } from '../../lib/review/checks';
import { SERVER_RULES } from '../../lib/review/checks/rules';
import { formatFinding } from '../../lib/review/checks/run';
import { crd, namespace, object, shout, workload } from './fixtures';
import { SCHEMA_TWINS, TWINS, TWINS_CRD } from './twins';

const refusals = (objects: KubeObject[], kubeVersion?: string) =>
  checkObjects(objects, { kubeVersion }).filter(({ rule }) => SERVER_RULES.some(({ id }) => id === rule));

test.each(TWINS)('a wrong $field of a $wrong.kind is an error, and its twin passes', ({ field, wrong, right }) => {
  const errors = refusals([wrong]).filter(({ severity }) => severity === 'error');
  expect(errors.map(({ path }) => formatPath(path))).toContainEqual(expect.stringContaining(field));
  expect(refusals([right]).map(formatFinding)).toEqual([]);
});

test.each(
  SCHEMA_TWINS.map(([schema, wrong, right], index) => ({ schema: JSON.stringify(schema), wrong, right, index })),
)('a CRD is held to $schema', ({ wrong, right, index }) => {
  const found = (value: unknown) => refusals([TWINS_CRD, shout({ [`f${index}`]: value })]);
  expect(found(wrong).map(({ severity, path }) => `${severity} ${formatPath(path)}`)).toEqual([`error spec.f${index}`]);
  expect(found(right).map(formatFinding)).toEqual([]);
});

test("a CEL finding has the CRD's message, at the field that it names", () => {
  const validation = { rule: 'self.a < 3', messageExpression: '"a is " + string(self.a)', fieldPath: '.a' };
  const defined = crd({ properties: { a: { type: 'integer' } }, 'x-kubernetes-validations': [validation] });
  expect(refusals([defined, shout({ a: 4 })])).toMatchObject([{ path: ['spec', 'a'], message: 'a is 4.' }]);
  expect(refusals([defined, shout({ a: 'four' })])).toMatchObject([{ rule: 'field-type' }]);
});

describe('by version', () => {
  const driver = object('storage.k8s.io/v1', 'CSIDriver', 'a.org', { spec: { serviceAccountTokenInSecrets: true } });
  const binding = object('admissionregistration.k8s.io/v1', 'MutatingAdmissionPolicyBinding', 'a', {
    spec: { policyName: 'a' },
  });
  const grouped = workload({}, { workloadRef: { name: 'a', podGroup: 'b' } });

  test.each([
    ['1.34', ['CSIDriver', 'Deployment', 'MutatingAdmissionPolicyBinding']],
    ['1.35', ['MutatingAdmissionPolicyBinding']],
    ['1.36', ['Deployment']],
  ])('%s lacks something of %j', (version, kinds) => {
    expect(
      refusals([driver, binding, grouped], version)
        .map((one) => one.object.kind)
        .sort(),
    ).toEqual(kinds);
  });

  const probed = workload({ livenessProbe: { tcpSocket: { host: '127.0.0.1', port: 80 } } });
  const unmasked = workload({ securityContext: { procMount: 'Unmasked' } }, { hostUsers: false });
  const tuned = workload({}, { securityContext: { sysctls: [{ name: 'net.ipv4.tcp_rmem', value: '1' }] } });

  test.each([
    [probed, '1.34', 'latest', true],
    [probed, '1.34', 'v1.33', false],
    [probed, '1.33', 'v1.34', false],
    [unmasked, '1.34', 'latest', true],
    [unmasked, '1.35', 'latest', false],
    [tuned, '1.31', 'latest', true],
    [tuned, '1.32', 'latest', false],
  ])('Pod Security follows the version in force (%#)', (pod, kubeVersion, pinned, isRefused) => {
    const label = 'pod-security.kubernetes.io/enforce';
    const rules = checkObjects([namespace({ [label]: 'baseline', [`${label}-version`]: pinned }), pod], {
      kubeVersion,
    });
    expect(rules.map(({ rule }) => rule)).toEqual(isRefused ? ['pod-security'] : []);
  });
});

test('what does not say which object it is gives a finding, and the rest is still checked', () => {
  const given = [{ apiVersion: 'v1', kind: 'ConfigMap' }, null, workload({ tty: 'yes' })] as KubeObject[];
  expect(checkObjects(given).map(({ rule, path }) => `${rule} ${path.at(-1)}`)).toEqual([
    'required-field name',
    'required-field apiVersion',
    'field-type tty',
  ]);
});
