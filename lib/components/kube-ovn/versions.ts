import { defineVersions, type Image, type Upstream } from '../../kit';

export type ImageName = 'kubeOvn' | 'dpdk' | 'natGateway';

/** Most charts keep the DPDK image of their branch's first release. */
function pins(tag: string, dpdk: string = tag): Record<ImageName, Image> {
  return {
    kubeOvn: { repository: 'docker.io/kubeovn/kube-ovn', tag },
    dpdk: { repository: 'docker.io/kubeovn/kube-ovn', tag: `${dpdk}-dpdk` },
    natGateway: { repository: 'docker.io/kubeovn/vpc-nat-gateway', tag },
  };
}

const SHARED_WITH_1_16 = ['centralAffinity', 'gatewayNamespace', 'ovsStrategy'] as const;

const NEW_IN_1_15_18 = [
  ...SHARED_WITH_1_16,
  'centralService',
  'controllerReplicas',
  'databaseModes',
  'gatewaySwitch',
  'oneEndpoint',
  'portVariables',
  'tlsLimits',
] as const;

const BRANCH_1_16 = [...SHARED_WITH_1_16, 'egressResources', 'evpn', 'generatedCrds', 'observerAffinity'] as const;

/** 1.16.2 was released before 1.15.18, and lacks most of what that one and its successors add. */
const TABLE = {
  '1.15.3': { images: pins('v1.15.3', 'v1.15.0'), serves: '1.15.3 - 1.15.16', features: [] },
  '1.15.4': { images: pins('v1.15.4', 'v1.15.0') },
  '1.15.5': { images: pins('v1.15.5', 'v1.15.0'), adds: ['egressResources'] },
  '1.15.6': { images: pins('v1.15.6', 'v1.15.0') },
  '1.15.7': { images: pins('v1.15.7', 'v1.15.0') },
  '1.15.8': { images: pins('v1.15.8', 'v1.15.0') },
  '1.15.9': { images: pins('v1.15.9', 'v1.15.0') },
  '1.15.10': { images: pins('v1.15.10', 'v1.15.0'), adds: ['preUpgradeJob'] },
  '1.15.11': { images: pins('v1.15.11', 'v1.15.0') },
  '1.15.12': { images: pins('v1.15.12', 'v1.15.0'), adds: ['overlayOnlyRouting'] },
  '1.15.13': { images: pins('v1.15.13', 'v1.15.0'), adds: ['privateHookLogs'] },
  '1.15.14': { images: pins('v1.15.14', 'v1.15.0') },
  '1.15.15': { images: pins('v1.15.15', 'v1.15.0') },
  '1.15.16': { images: pins('v1.15.16', 'v1.15.0') },
  '1.15.17': { images: pins('v1.15.17', 'v1.15.0'), serves: '1.15.17', adds: ['tlsRotation'] },
  '1.15.18': { images: pins('v1.15.18', 'v1.15.0'), serves: '1.15.18 - 1.15.19', adds: NEW_IN_1_15_18 },
  '1.15.19': {
    images: pins('v1.15.19', 'v1.15.0'),
    adds: ['centralScheduling', 'cipherFlags', 'splitEndpoints'],
    drops: ['oneEndpoint'],
  },
  '1.15.20': { images: pins('v1.15.20', 'v1.15.0'), serves: '1.15.20', adds: ['metalLbStatus'] },
  '1.15.21': { images: pins('v1.15.21', 'v1.15.0'), serves: '1.15.21 - 1.15.24', adds: ['bandwidthQuantities'] },
  '1.15.22': { images: pins('v1.15.22') },
  '1.15.23': { images: pins('v1.15.23'), adds: ['leaderTimings'] },
  '1.15.24': { images: pins('v1.15.24') },
  '1.16.0': { images: pins('v1.16.0'), features: BRANCH_1_16 },
  '1.16.1': { images: pins('v1.16.1', 'v1.16.0'), serves: '1.16.1 - 1.16.2', adds: ['preUpgradeJob'] },
  '1.16.2': { images: pins('v1.16.2', 'v1.16.0'), adds: ['overlayOnlyRouting', 'privateHookLogs'] },
} as const;

export const versions = defineVersions(TABLE, {
  name: 'kube-ovn',
  repository: 'https://kubeovn.github.io/kube-ovn',
  namespace: 'kube-system',
  provides: ['kube-ovn', 'cni'],
});

export const DEFAULT_VERSION = '1.15.3';

export type KubeOvnVersion = Upstream<typeof TABLE>;
export type Feature = KubeOvnVersion['features'][number];
