import { isCidr, rangeContains } from '../../../kube/address';
import { listAt, textAt } from '../../../kube/fields';
import { podTemplateOf, typeOf, type KubeObject } from '../../../kube/object';
import type { Finding, Risk } from '../../../review/diff/risks/risk';

const RANGE_FLAG = /^--(?:default|node-switch)-cidr=/;

export const movedAddresses: Risk = {
  id: 'kube-ovn-addresses',
  title: "Kube-OVN's addresses move",
  advice: ['Kube-OVN renumbers no running pod. Widen the range, or add a Subnet and move the workloads to it.'],
  find: ({ changed }) =>
    changed.flatMap(({ before, after }) => {
      const kept = rangesOf(after);
      return rangesOf(before)
        .filter((range) => !kept.some((other) => covers(other, range)))
        .map((range): Finding => [after, `gives up the range ${range}, from which pods or nodes have addresses`]);
    }),
};

/** Those of a Subnet, or of the two subnets that the controller makes. */
function rangesOf(object: KubeObject): string[] {
  const isController = object.kind === 'Deployment' && object.metadata.name === 'kube-ovn-controller';
  const containers = isController ? listAt(podTemplateOf(object), 'spec', 'containers') : [];
  const flags = containers.flatMap((container) => listAt(container, 'args').map(String));
  const lists = [
    ...flags.filter((flag) => RANGE_FLAG.test(flag)).map((flag) => flag.replace(RANGE_FLAG, '')),
    typeOf(object) === 'kubeovn.io/Subnet' ? (textAt(object.spec, 'cidrBlock') ?? '') : '',
  ];
  return lists.flatMap((list) => list.split(',')).filter(isCidr);
}

function covers(outer: string, inner: string): boolean {
  const [start = '', bits] = inner.split('/');
  return rangeContains(outer, start) && Number(outer.split('/')[1]) <= Number(bits);
}
