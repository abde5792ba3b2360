import { Testing } from 'cdk8s';
import { App, Cluster, EtcdOperator, type EtcdOperatorProps } from 'cdk8s-groundwork';
import { EtcdCluster } from 'cdk8s-groundwork/imports/etcd.aenix.io';

function etcd(props: EtcdOperatorProps = {}, id = 'etcd-operator') {
  return new EtcdOperator(new Cluster(new App(), 'prod', { domain: 'cozy.local' }), id, props);
}

const pod = (operator: EtcdOperator) => operator.deployment.toJson().spec!.template;

test('every reference follows the namespace and the domain', () => {
  const objects = Testing.synth(etcd({ namespace: 'storage' })).filter(
    ({ kind }) => kind !== 'CustomResourceDefinition',
  );
  expect(JSON.stringify(objects)).not.toContain('etcd-operator-system');
  expect(objects.find(({ kind }) => kind === 'Certificate').spec.dnsNames).toContain(
    'etcd-operator-webhook-service.storage.svc.cozy.local',
  );
});

test("pods keep Helm's labels, so that switching restarts none", () => {
  expect(pod(etcd()).metadata!.labels).toMatchObject({
    'helm.sh/chart': 'etcd-operator-0.4.2',
    'app.kubernetes.io/managed-by': 'Helm',
  });
});

test('a container has resources exactly when it is not autoscaled', () => {
  const operator = etcd({ operator: { autoscale: false, resources: { limits: { cpu: 1 } } } });
  expect(pod(operator).spec!.containers.map(({ resources }) => resources)).toEqual([
    { limits: { cpu: '1' } },
    undefined,
  ]);
  const autoscaler = Testing.synth(operator).find(({ kind }) => kind === 'VerticalPodAutoscaler');
  expect(autoscaler.spec.resourcePolicy.containerPolicies).toMatchObject([{ containerName: 'kube-rbac-proxy' }]);
});

test('the autoscaler is required only while it is used', () => {
  const synth = (autoscale: boolean) => {
    const app = new App();
    const prod = new Cluster(app, 'prod', { provides: ['cert-manager'] });
    new EtcdOperator(prod, 'etcd-operator', { operator: { autoscale }, proxy: { autoscale } });
    return app.synthYaml();
  };
  expect(() => synth(true)).toThrow('vertical-pod-autoscaler');
  expect(synth(false)).not.toContain('VerticalPodAutoscaler');
});

test('the withdrawn proxy image is refused, with its replacement', () => {
  expect(() => etcd({ proxy: { image: { repository: 'gcr.io/kubebuilder/kube-rbac-proxy' } } })).toThrow(
    'Use quay.io/brancz/kube-rbac-proxy',
  );
});

test('an id that makes a Service name too long is refused', () => {
  expect(() => etcd({}, 'platform-europe')).toThrow(/prod\/platform-europe: fullName: .*63/);
});

test('users write a typed EtcdCluster', () => {
  const chart = Testing.chart();
  new EtcdCluster(chart, 'main', { spec: { replicas: 3, storage: { emptyDir: {} } } });
  expect(Testing.synth(chart)).toMatchObject([{ apiVersion: 'etcd.aenix.io/v1alpha1', spec: { replicas: 3 } }]);
});
