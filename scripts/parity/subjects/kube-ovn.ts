import { versions } from '../../../lib/components/kube-ovn/versions';
import { textAt } from '../../../lib/kube/fields';
import { isMap } from '../../../lib/kube/json';
import type { KubeObject } from '../../../lib/kube/object';
import type { Correction, Input, Subject } from '../subject';
import { editArgs, is, largeIntegers, maskScript, standIn, valueOf } from './common';
import { CHOICES } from './kube-ovn-choices';

/** The DaemonSet that `upgradeFrom` tells of. */
function running(input: Input): KubeObject[] {
  const from = valueOf(input, 'upgradeFrom');
  if (typeof from !== 'string') return [];
  const tag = from.replace(/^v?/, 'v');
  const daemonSet = standIn('apps/v1', 'DaemonSet', `${String(valueOf(input, 'namespace'))}/ovs-ovn`, {
    spec: {
      updateStrategy: { type: Number(tag.split('.')[1]) < 12 ? 'OnDelete' : 'RollingUpdate' },
      template: { spec: { containers: [{ image: `kube-ovn:${tag}` }] } },
    },
  });
  daemonSet.metadata.annotations = { 'chart-version': `kube-ovn-${tag}` };
  return [daemonSet];
}

/** Gives the CNI daemon a last flag, if the key has a value. */
function daemonFlag(flag: string, key: string): Correction {
  return {
    theirs(object, input) {
      const value = valueOf(input, key);
      const isSet = (typeof value === 'string' || typeof value === 'number') && Boolean(value);
      if (isSet) editArgs(object, 'cni-server', (args) => [...args, `${flag}=${value}`]);
    },
  };
}

/** charts/kube-ovn of kubeovn/kube-ovn. */
export const kubeOvn: Subject = {
  component: 'kube-ovn',
  chart: 'kube-ovn',
  versions: versions.names,
  namespaces: ['kube-system'],
  releases: ['kube-ovn', 'network'],
  required: { MASTER_NODES: '192.0.2.1' },
  lookups: running,
  choices: CHOICES,
  corrections: {
    'own-scripts': { both: maskScript },
    'large-integers': largeIntegers,
    'tls-secret': {
      drops: (object) => is(object, 'Secret', 'kube-ovn-tls'),
      adds: ({ metadata }) => metadata.name.includes('kube-ovn-tls'),
    },
    // With no tag of its own, the chart gives the gateway's image the main one's digest, which no node can pull.
    'gateway-digest': {
      theirs({ data, metadata }, input) {
        if (metadata.name !== 'ovn-vpc-nat-config' || valueOf(input, 'global.images.natgateway.tag')) return;
        if (isMap(data)) data.image = textAt(data, 'image')?.replace(/@.*/, '');
      },
    },
    'log-verbosity': {
      theirs(object, input) {
        const level = valueOf(input, 'global.logVerbosity');
        if (!level) return;
        const add = (arg: string): string[] =>
          arg.startsWith('--service-cluster-ip-range=') ? [arg, `--v=${Number(level)}`] : [arg];
        for (const name of ['kube-ovn-controller', 'cni-server']) editArgs(object, name, (args) => args.flatMap(add));
      },
    },
    'gateway-config-namespace': daemonFlag('--external-gateway-config-ns', 'networking.EXTERNAL_GATEWAY_CONFIG_NS'),
    mtu: daemonFlag('--mtu', 'mtu'),
  },
  refusals: [/VLAN_INTERFACE_NAME: is missing/],
};
