import { defineVersions, type Image, type Upstream } from '../../kit';

export type ImageName = 'kubeOvn' | 'dpdk' | 'natGateway';

function pins(tag: string, dpdkTag: string = `${tag}-dpdk`): Record<ImageName, Image> {
  return {
    kubeOvn: { repository: 'docker.io/kubeovn/kube-ovn', tag },
    dpdk: { repository: 'docker.io/kubeovn/kube-ovn', tag: dpdkTag },
    natGateway: { repository: 'docker.io/kubeovn/vpc-nat-gateway', tag },
  };
}

/** What both branches have gained since 1.15.3. */
const BOTH = [
  'centralAffinity',
  'egressResources',
  'gatewayNamespace',
  'overlayOnlyRouting',
  'ovsStrategy',
  'preUpgradeJob',
  'privateHookLogs',
] as const;

const BRANCH_1_15 = [
  ...BOTH,
  'bandwidthQuantities',
  'centralScheduling',
  'centralService',
  'controllerReplicas',
  'databaseModes',
  'gatewaySwitch',
  'leaderTimings',
  'metalLbStatus',
  'portVariables',
  'tlsLimits',
  'tlsRotation',
] as const;

const BRANCH_1_16 = [...BOTH, 'evpn', 'generatedCrds', 'observerAffinity'] as const;

/** 1.16.2 was released before 1.15.24, and lacks most of its features. */
const TABLE = {
  '1.15.3': { images: pins('v1.15.3', 'v1.15.0-dpdk'), serves: '1.15.3 - 1.15.16', features: [] },
  '1.15.24': { images: pins('v1.15.24'), serves: '1.15.21 - 1.15.24', features: BRANCH_1_15 },
  '1.16.2': { images: pins('v1.16.2', 'v1.16.0-dpdk'), serves: '1.16.1 - 1.16.2', features: BRANCH_1_16 },
} as const;

export const versions = defineVersions(TABLE);

export const DEFAULT_VERSION = '1.15.3';

export type KubeOvnVersion = Upstream<typeof TABLE>;
export type Feature = KubeOvnVersion['features'][number];
