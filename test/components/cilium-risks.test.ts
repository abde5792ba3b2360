import { Cilium, type CiliumProps } from 'cdk8s-groundwork';
import { objectsOf, testCluster } from 'cdk8s-groundwork/testing';
import { movedAddresses } from '../../lib/components/cilium/knowledge/moved-addresses';
import type { KubeObject } from '../../lib/kube/object';
import { compare } from '../../lib/review/diff/comparison';

const BASE: CiliumProps = { version: '1.20.0', ipam: 'cluster-pool', poolRanges: ['10.60.0.0/16'] };
const cilium = (props: CiliumProps) => objectsOf(new Cilium(testCluster(), 'cilium', { ...BASE, ...props }));
const risks = (old: KubeObject[], next: KubeObject[]) =>
  movedAddresses.find(compare(old, next)).map(([, text]) => text);

test.each<[CiliumProps, RegExp]>([
  [{ poolRanges: ['10.70.0.0/16'] }, /10\.60\.0\.0\/16 leaves/],
  [{ poolMaskSizes: { ipv4: 25 } }, /changes its size/],
  [{ ipam: 'kubernetes' }, /from cluster-pool to kubernetes/],
])('%j moves the addresses', (props, message) => {
  expect(risks(cilium({}), cilium(props))).toEqual([expect.stringMatching(message)]);
});

test.each<CiliumProps>([{ poolRanges: ['10.61.0.0/16', '10.60.0.0/16'] }, { debug: true }, { ipv6: true }])(
  '%j does not',
  (props) => expect(risks(cilium({}), cilium(props))).toEqual([]),
);

test('a range that leaves a CiliumPodIPPool is a risk too', () => {
  const pool = (...cidrs: string[]) => [
    { apiVersion: 'cilium.io/v2alpha1', kind: 'CiliumPodIPPool', metadata: { name: 'a' }, spec: { ipv4: { cidrs } } },
  ];
  expect(risks(pool('10.1.0.0/16', '10.2.0.0/16'), pool('10.2.0.0/16'))).toEqual([
    expect.stringContaining('10.1.0.0/16'),
  ]);
});
