import { defineVersions, type Image, type Upstream } from '../../kit';
import PINS from './pins.generated.json';

const BRANCH_1_18 = [
  'authenticationByDefault',
  'bgpPeeringPolicyCrd',
  'expiringCertgen',
  'podAnnouncementInterface',
  'serviceSwitches',
  'standaloneBalancer',
  'uiReadsPolicies',
] as const;

/** What 1.20 no longer has. */
const UNTIL_1_19 = ['endpoints', 'kafka', 'plainStrictMode', 'uiBackendProbes'] as const;

const NEW_IN_1_18_2 = ['apiServerFlag', 'cloudTaint', 'legacyOrigin', 'namedMonitors'] as const;

const SINCE_1_19 = [
  ...NEW_IN_1_18_2,
  'cniInstallerLimits',
  'confinedInitContainers',
  'directedStrictMode',
  'endpointSlices',
  'eniSetsModes',
  'envoyLimits',
  'flowAggregation',
  'ingressFinalizers',
  'jobHistory',
  'meshDefaults',
  'namedPorts',
  'namespaceLabels',
  'relayLogOptions',
  'streamTimeoutOption',
  'syslog',
  'tproxyNeedsVeth',
  'watchedSecrets',
  'watcherIntervalUnit',
  'ztunnelRole',
] as const;

const NEW_IN_1_19_2 = ['adminSocketMode', 'bootstrapLimits', 'statedTopology'] as const;

const BRANCH_1_20 = [
  ...SINCE_1_19,
  ...NEW_IN_1_19_2,
  'aggregatedXds',
  'apiServerUrls',
  'bashInitContainers',
  'caValidity',
  'datapathPlugins',
  'driftDetection',
  'eniModeNeedsEni',
  'envoyProbeTimings',
  'gatewayAdmission',
  'hardenedHubble',
  'hostUsers',
  'layer4Routes',
  'operatorReadsAccounts',
  'operatorWritesBgp',
  'readyIngressBackend',
  'remoteAddress',
  'reservedPoolAddresses',
  'statedDevices',
  'statedHostFirewall',
] as const;

const TABLE = {
  '1.18.0': {
    images: PINS['1.18.0'],
    serves: '1.18.x',
    features: [...BRANCH_1_18, ...UNTIL_1_19, 'bgpPeeringPolicies'],
  },
  '1.18.1': { images: PINS['1.18.1'] },
  '1.18.2': { images: PINS['1.18.2'], adds: NEW_IN_1_18_2 },
  '1.18.3': { images: PINS['1.18.3'] },
  '1.18.4': { images: PINS['1.18.4'], adds: ['streamTimeoutOption'] },
  '1.18.5': { images: PINS['1.18.5'], adds: ['watchedSecrets'] },
  '1.18.6': { images: PINS['1.18.6'] },
  '1.18.7': { images: PINS['1.18.7'], adds: ['ingressFinalizers', 'relayLogOptions'] },
  '1.18.8': { images: PINS['1.18.8'], adds: ['adminSocketMode'] },
  '1.18.9': { images: PINS['1.18.9'], adds: ['driftDetection'] },
  '1.18.10': { images: PINS['1.18.10'] },
  '1.18.11': { images: PINS['1.18.11'] },
  '1.18.12': { images: PINS['1.18.12'] },
  '1.19.0': {
    images: PINS['1.19.0'],
    serves: '1.19.x',
    features: [
      ...UNTIL_1_19,
      ...SINCE_1_19,
      'fixedHostPort',
      'podAnnouncementInterface',
      'standaloneBalancer',
      'tunnelBigTcp',
    ],
  },
  '1.19.1': { images: PINS['1.19.1'] },
  '1.19.2': { images: PINS['1.19.2'], adds: NEW_IN_1_19_2 },
  '1.19.3': { images: PINS['1.19.3'], adds: ['bashInitContainers', 'driftDetection'], drops: ['tunnelBigTcp'] },
  '1.19.4': { images: PINS['1.19.4'], adds: ['bgpPeeringPolicies'], drops: ['fixedHostPort'] },
  '1.19.5': {
    images: PINS['1.19.5'],
    adds: ['readyIngressBackend'],
    drops: ['podAnnouncementInterface', 'standaloneBalancer'],
  },
  '1.19.6': { images: PINS['1.19.6'], adds: ['statedHostFirewall'] },
  '1.20.0': { images: PINS['1.20.0'], serves: '1.20.x', features: BRANCH_1_20 },
} as const;

export const versions = defineVersions(TABLE, {
  name: 'cilium',
  repository: 'https://helm.cilium.io',
  namespace: 'kube-system',
  provides: ['cilium', 'cni'],
});

export type CiliumVersion = Upstream<typeof TABLE>;
export type Feature = CiliumVersion['features'][number];

/** Cozystack's own build of the agent, which exists for this one version. */
export const COZYSTACK_AGENT = {
  repository: 'ghcr.io/cozystack/cozystack/cilium',
  tag: '1.18.6',
  digest: 'sha256:4f4585f8adc3b8becd15d3999f3900a4d3d650f2ab7f85ca8c661f3807113d01',
} as const satisfies Image;
