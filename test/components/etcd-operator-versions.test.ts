import { Chart } from 'cdk8s';
import { EtcdOperator, readEtcdOperatorValues, type ClusterProps, type EtcdOperatorProps } from 'cdk8s-groundwork';
import { EtcdCluster } from 'cdk8s-groundwork/imports/etcd-operator.cozystack.io';
import { EtcdCluster as OldCluster } from 'cdk8s-groundwork/imports/etcd.aenix.io';
import { findingsOf, objectsOf, testCluster } from 'cdk8s-groundwork/testing';
import { groupChange } from '../../lib/components/etcd-operator/knowledge/group-change';
import { versions } from '../../lib/components/etcd-operator/versions';
import { compare } from '../../lib/review/diff/comparison';

const NEEDS: ClusterProps = { provides: ['cert-manager', 'vertical-pod-autoscaler'] };
const etcd = (props: EtcdOperatorProps, facts = NEEDS) => new EtcdOperator(testCluster(facts), 'etcd-operator', props);
const manager = ({ deployment }: EtcdOperator) => deployment.toJson().spec!.template.spec!.containers[0]!;

test.each(versions.names)('%s runs its own image, and passes the checks', (version) => {
  const component = etcd({ version });
  expect(manager(component).image).toMatch(new RegExp(`/etcd-operator:v${version}$`));
  expect(findingsOf(component.cluster)).toEqual([]);
});

test('0.5 needs neither cert-manager nor the autoscaler, and has no webhook', () => {
  const component = etcd({ version: '0.5.4' }, {});
  expect(findingsOf(component.cluster)).toEqual([]);
  expect(() => component.webhookService).toThrow('has no webhook in version 0.5.4');
});

test("a mirror reaches the images that the operator starts, as well as the operator's", () => {
  const mirrors = { 'ghcr.io': 'mirror.example.org/gh', 'quay.io': 'mirror.example.org/quay' };
  const { image, env } = manager(etcd({ version: '0.5.4' }, { images: { mirrors } }));
  expect(image).toBe('mirror.example.org/gh/cozystack/etcd-operator:v0.5.4');
  expect(env).toEqual([
    { name: 'OPERATOR_IMAGE', value: image },
    { name: 'ETCD_IMAGE_REPOSITORY', value: 'mirror.example.org/quay/coreos/etcd' },
  ]);
});

test.each<[EtcdOperatorProps, RegExp]>([
  [{ version: '0.5.4', operator: { autoscale: false } }, /operator.autoscale: is not in version 0.5.4.*0.4.2 - 0.4.5/],
  [{ version: '0.4.5', watchNamespaces: ['a'] }, /watchNamespaces: is not in version 0.4.5/],
  [{ version: '0.5.4', serviceAccount: { create: false } }, /serviceAccount.name: is missing/],
  [{ version: '0.5.4', serviceMonitor: true, proxy: { enabled: false } }, /through the proxy, which is off/],
])('%j is refused', (props, message) => expect(() => etcd(props)).toThrow(message));

test("each version reads its own chart's keys, over that chart's defaults", () => {
  const values = { manager: { resources: { limits: { memory: '1Gi' } } } };
  expect(readEtcdOperatorValues(values, { chartVersion: '0.5.4' }).props.operator?.resources).toEqual({
    limits: { cpu: '500m', memory: '1Gi' },
    requests: { cpu: '10m', memory: '64Mi' },
  });
  expect(() => readEtcdOperatorValues(values, { chartVersion: '0.4.5' })).toThrow(/not a value of version 0.4.5/);
});

describe('the change of API group', () => {
  function objects(version: EtcdOperatorProps['version']) {
    const { cluster } = etcd({ version });
    const store = new Chart(cluster, 'store', { namespace: 'default' });
    const metadata = { name: 'main' };
    if (version === '0.5.4') new EtcdCluster(store, 'main', { metadata, spec: { version: '3.6.11' } });
    else new OldCluster(store, 'main', { metadata, spec: { storage: { emptyDir: {} } } });
    return objectsOf(cluster);
  }
  const risks = (...sides: Parameters<typeof compare>) =>
    groupChange.find(compare(...sides)).map(([{ kind }, message]) => `${kind}: ${message}`);

  test('is a risk for the operator and for each cluster', () => {
    expect(risks(objects('0.4.5'), objects('0.5.4'))).toEqual([
      expect.stringMatching(/^ClusterRole: .*nothing repairs.* etcd\.aenix\.io$/),
      expect.stringMatching(/^EtcdCluster: it starts as an empty cluster/),
    ]);
  });

  test('is none within 0.4, for a first install, or while both operators run', () => {
    const old = objects('0.4.2');
    expect(risks(old, objects('0.4.5'))).toEqual([]);
    expect(risks([], objects('0.5.4'))).toEqual([]);
    const beside = new EtcdOperator(testCluster(), 'next', { version: '0.5.4' });
    expect(risks(old, [...old, ...objectsOf(beside.cluster)])).toEqual([]);
  });
});
