import { Kruise, readKruiseValues, type KruiseProps } from 'cdk8s-groundwork';
import { findingsOf, testCluster } from 'cdk8s-groundwork/testing';

const kruise = (props: KruiseProps) => new Kruise(testCluster(), 'kruise', props);
const warnings = (props: KruiseProps) => kruise(props)._declared.warnings.map(({ message }) => message);
const featureGates = { InPlaceWorkloadVerticalScaling: true };

test('1.8.3 moves both programs, and passes the checks', () => {
  const { manager, daemon, cluster } = kruise({ version: '1.8.3', featureGates });
  for (const workload of [manager, daemon!]) {
    expect(workload.toJson().spec!.template.spec!.containers[0]!.image).toBe('openkruise/kruise-manager:v1.8.3');
  }
  expect(findingsOf(cluster)).toEqual([]);
});

test("a newer gate is refused with the version's own image, and draws a warning with another", () => {
  const refusal = /InPlaceWorkloadVerticalScaling.* 1\.7\.3.* 1\.8\.3/;
  expect(() => kruise({ featureGates })).toThrow(refusal);
  expect(() => kruise({ featureGates, image: { repository: 'r.example.org/kruise' } })).toThrow(refusal);
  expect(warnings({ featureGates, image: { tag: 'nightly' } })).toEqual([expect.stringMatching(refusal)]);
});

test('a tag of the other branch points to its version', () => {
  expect(warnings({ image: { tag: 'v1.7.5' } })).toEqual([]);
  expect(warnings({ image: { tag: 'v1.8.1' } })).toEqual([expect.stringContaining('Set version to 1.8.0 or 1.8.3')]);
});

test.each([
  [{}, false],
  [{ AllBeta: true }, true],
  [{ ResourcesDeletionProtection: true, AllBeta: false }, true],
])('with the gates %j, 1.8.3 protects Services: %s', (gates, isProtected) => {
  const { webhooks } = kruise({ version: '1.8.3', featureGates: gates }).validatingWebhooks.toJson();
  expect(webhooks!.some(({ name }) => name === 'vservice.kb.io')).toBe(isProtected);
});

test('the text "false" is off, with a warning where Helm reads it as true', () => {
  const daemon = { enablePprof: 'false', credentialProvider: { enable: 'false' } };
  const read = readKruiseValues({ crds: { managed: 'false' }, installation: { createNamespace: '' }, daemon });
  expect(read.props).toEqual({
    createCrds: false,
    createNamespace: false,
    daemon: { pprof: false },
  });
  expect(read.warnings.map(({ setting }) => setting)).toEqual([
    'crds.managed',
    'daemon.enablePprof',
    'daemon.credentialProvider.enable',
  ]);
});
