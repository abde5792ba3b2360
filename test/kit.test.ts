import { CozyProxy, EtcdOperator, Kruise, KubeOvn, z } from 'cdk8s-groundwork';
import { defineVersions, group } from 'cdk8s-groundwork/kit';
import { findObject, objectsOf, testCluster } from 'cdk8s-groundwork/testing';
import { Echo, readEchoValues } from '../examples/own-component/echo';
import { podTemplateOf } from '../lib/kube/object';
import { objectsIn } from '../lib/synth/model';
import { planCluster } from '../lib/synth/pipeline';

describe('a component written with the kit', () => {
  test('has its props validated', () => {
    expect(() => new Echo(testCluster(), 'echo', { replica: 2 } as object)).toThrow('Did you mean "replicas"?');
  });

  test("reads its chart's values, and has its image mirrored", () => {
    const { props } = readEchoValues({ image: { tag: 'v3' } });
    const echo = new Echo(testCluster({ images: { mirrors: { '*': 'm.org' } } }), 'echo', props);
    const [container] = findObject(echo, 'Deployment', 'echo').spec!.template.spec!.containers;
    expect(container.image).toBe('m.org/registry.example.org/echo:v3');
  });

  test('joins the order, under the name that it is given', () => {
    const cluster = testCluster({ controlPlane: ['192.0.2.1'] });
    new Echo(cluster, 'echo', { release: { name: 'answers' } });
    new KubeOvn(cluster, 'ovn');
    const answers = planCluster(cluster).releases.find(({ name }) => name === 'answers')!;
    expect([...answers.after.keys()]).toEqual(['namespaces', 'ovn']);
  });
});

test('a prop that a version lacks is refused with the versions that have it', () => {
  const versions = defineVersions({ '1.0': { images: {}, features: [] }, '2.0': { images: {}, features: ['lease'] } });
  const schema = group({ leader: group({ lease: versions.needs('lease', z.int().optional()) }).prefault({}) });
  const props = { leader: { lease: 5 } };
  expect(versions.refusals(schema, props, '2.0')).toEqual([]);
  expect(versions.refusals(schema, props, '1.0')).toEqual([
    { setting: 'leader.lease', message: 'is not in version 1.0. Remove it, or set version to 2.0.' },
  ]);
});

test('the test helpers see what synthesis writes', () => {
  const cluster = testCluster({ provides: ['cert-manager', 'vertical-pod-autoscaler'], version: '1.29' });
  new EtcdOperator(cluster, 'etcd');
  expect(objectsOf(cluster)).toEqual(objectsIn(planCluster(cluster).releases));
  expect(objectsOf(cluster).map(({ kind }) => kind)).toContain('Namespace');
});

describe('one vocabulary', () => {
  const placed = { tolerations: [{ key: 'own' }], nodeSelector: { pool: 'own' }, resources: { limits: { cpu: '7' } } };
  const image = 'r.example.org/own:1';

  test.each([
    ['cozy-proxy', (cluster) => new CozyProxy(cluster, 'a', { image, ...placed }).daemonSet],
    ['kube-ovn', (cluster) => new KubeOvn(cluster, 'a', { image, pinger: placed }).pinger],
    ['kruise', (cluster) => new Kruise(cluster, 'a', { image, daemon: placed }).daemon],
  ])('%s takes an image as text, and the same overrides', (_, build) => {
    const pod = podTemplateOf(build(testCluster({ controlPlane: ['192.0.2.1'] })).toJson())!.spec!;
    const { resources, ...scheduling } = placed;
    expect(pod).toMatchObject({ ...scheduling, containers: [{ image, resources }] });
  });
});
