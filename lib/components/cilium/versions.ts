import { defineVersions, type Image } from '../../kit';

function quay(name: string, tag: string, hash: string): Image {
  return { repository: `quay.io/cilium/${name}`, tag, digest: `sha256:${hash}` };
}

/** What 1.20 no longer has. */
const UNTIL_1_19 = ['endpoints', 'bgpPeeringPolicies', 'uiBackendProbes', 'plainStrictMode', 'kafka'] as const;

const SINCE_1_19 = [
  'namedPorts',
  'bashInitContainers',
  'syslog',
  'cniInstallerLimits',
  'endpointSlices',
  'ztunnelRole',
  'envoyLimits',
  'directedStrictMode',
  'namespaceLabels',
  'eniSetsModes',
  'watcherIntervalUnit',
  'flowAggregation',
  'tproxyNeedsVeth',
  'jobHistory',
  'statedTopology',
] as const;

const CONFIG_SINCE_1_19 = {
  'clustermesh-cache-ttl': '0s',
  'clustermesh-mcs-api-install-crds': true,
  'enable-drift-checker': true,
  'enable-dynamic-config': true,
  'enable-no-service-endpoints-routable': true,
  'packetization-layer-pmtud-mode': 'blackhole',
  'policy-default-local-cluster': true,
  'policy-deny-response': 'none',
  'proxy-cluster-max-connections': 1024,
  'proxy-cluster-max-requests': 1024,
  'proxy-max-active-downstream-connections': 50000,
  'proxy-use-original-source-address': true,
};

/** `config` has the keys of `cilium-config` that no prop changes, as far as versions differ in them. */
export const versions = defineVersions({
  '1.18.6': {
    serves: '1.18.x',
    images: {
      agent: quay('cilium', 'v1.18.6', '42ec562a5ff6c8a860c0639f5a7611685e253fd9eb2d2fcdade693724c9166a4'),
      operator: quay('operator-generic', 'v1.18.6', '34a827ce9ed021c8adf8f0feca131f53b3c54a3ef529053d871d0347ec4d69af'),
      awsOperator: quay('operator-aws', 'v1.18.6', '47dbc1a5bd483fec170dab7fb0bf2cca3585a4893675b0324d41d97bac8be5eb'),
      envoy: quay(
        'cilium-envoy',
        'v1.35.9-1767794330-db497dd19e346b39d81d7b5c0dedf6c812bcc5c9',
        '81398e449f2d3d0a6a70527e4f641aaa685d3156bea0bb30712fae3fd8822b86',
      ),
      certgen: quay('certgen', 'v0.3.1', '2825dbfa6f89cbed882fd1d81e46a56c087e35885825139923aa29eb8aec47a9'),
      relay: quay('hubble-relay', 'v1.18.6', 'fb6135e34c31e5f175cb5e75f86cea52ef2ff12b49bcefb7088ed93f5009eb8e'),
      uiBackend: quay(
        'hubble-ui-backend',
        'v0.13.3',
        'db1454e45dc39ca41fbf7cad31eec95d99e5b9949c39daaad0fa81ef29d56953',
      ),
      uiFrontend: quay('hubble-ui', 'v0.13.3', '661d5de7050182d495c6497ff0b007a7a1e379648e60830dd68c4d78ae21761d'),
    },
    features: [
      ...UNTIL_1_19,
      'serviceSwitches',
      'podAnnouncementInterface',
      'authenticationByDefault',
      'bgpPeeringPolicyCrd',
      'uiReadsPolicies',
      'expiringCertgen',
    ],
    config: {
      'enable-internal-traffic-policy': true,
      'enable-svc-source-range-check': true,
      'policy-default-local-cluster': false,
    },
  },
  '1.19.5': {
    serves: '1.19.x',
    images: {
      agent: quay('cilium', 'v1.19.5', '20fbbc14ac20b55a292c0dcda5571bf31cde30a7dbc68c29db3e709390ab0732'),
      operator: quay('operator-generic', 'v1.19.5', 'be848a365776e07d0c5a895eda7aec928ddc52a5a1fa2f432fd7a286609e1db4'),
      awsOperator: quay('operator-aws', 'v1.19.5', 'b8473618e8d2bf8a610da445c8c37e1d1e8221aecd05989456d87a7588d66707'),
      envoy: quay(
        'cilium-envoy',
        'v1.36.8-1781157951-a7f42a3390781539911b5b9107881b35ecc4e752',
        '326f872e19ce8aa45170efbf583b3f301586ba3feead14b864676d4baf3b45ed',
      ),
      certgen: quay('certgen', 'v0.4.5', 'f107522ed4dcea62f918b8eb836142875a9b3e3cb2b2d728dc680f76cdbde6cf'),
      relay: quay('hubble-relay', 'v1.19.5', '24409bfa1bca075c92acb26ba4b49cd573d99d68d5370f7cc825078185222a0c'),
      uiBackend: quay(
        'hubble-ui-backend',
        'v0.13.5',
        'fac0c300ae119274edca11fd89b1ad23c788792d8bc4ea2ba631c709e8d3c688',
      ),
      uiFrontend: quay('hubble-ui', 'v0.13.5', 'f7d514fc54d784ed6df9d58cf0e97648b143f92b766dd1780ed3fc845bd4c516'),
    },
    features: [...UNTIL_1_19, ...SINCE_1_19],
    config: CONFIG_SINCE_1_19,
  },
  '1.20.0': {
    serves: '1.20.x',
    images: {
      agent: quay('cilium', 'v1.20.0', '383968cd5e8873f7976fa76aa6196045643558f4cc9518a207b9335cb24a0e93'),
      operator: quay('operator-generic', 'v1.20.0', '80744a8cc7c91c2f9e6347629406844eb35d79b30a732c6d41c15b17232a74f3'),
      awsOperator: quay('operator-aws', 'v1.20.0', 'a0e50fa611fa3e2e8b1c9521a3e813576034a0b3d626e9c128ac01f8f7dfd0fa'),
      envoy: quay(
        'cilium-envoy',
        'v1.37.5-1782911245-7cffc778c923f68a77954a53b1a98d6b5353f004',
        '583057dd4f7d54cd41efff3c413aa0b148ac201f522e2c3336851fa89c78b039',
      ),
      certgen: quay('certgen', 'v0.4.8', 'e65f1d15a0ffaf2df32797c8ad1c797fc64dad11c274cd96a2eafa89d712cdc3'),
      relay: quay('hubble-relay', 'v1.20.0', '2ca16981c7eb98df0ba9c9d18896bb9ca628b5cbd40dc9801339f4741f91ee94'),
      uiBackend: quay(
        'hubble-ui-backend',
        'v0.13.5',
        'fac0c300ae119274edca11fd89b1ad23c788792d8bc4ea2ba631c709e8d3c688',
      ),
      uiFrontend: quay('hubble-ui', 'v0.13.5', 'f7d514fc54d784ed6df9d58cf0e97648b143f92b766dd1780ed3fc845bd4c516'),
    },
    features: [
      ...SINCE_1_19,
      'hostUsers',
      'apiServerUrls',
      'statedDevices',
      'statedHostFirewall',
      'aggregatedXds',
      'envoyProbeTimings',
      'remoteAddress',
      'layer4Routes',
      'gatewayAdmission',
      'datapathPlugins',
      'operatorWritesBgp',
      'operatorReadsAccounts',
      'hardenedHubble',
      'caValidity',
      'eniModeNeedsEni',
      'reservedPoolAddresses',
    ],
    config: {
      ...CONFIG_SINCE_1_19,
      'clustermesh-default-global-namespace': true,
      'datapath-plugins-state-dir': '/var/run/cilium/plugins',
      'enable-datapath-plugins': false,
      'enable-dynamic-source-lookup-nodeport': false,
      'envoy-access-log-enabled': true,
      'envoy-node-locality-enabled': false,
      'proxy-cluster-max-pending-requests': 1024,
    },
  },
});

export type CiliumVersion = ReturnType<typeof versions.get>;

/** Cozystack's own build of the agent, which exists for this one version. */
export const COZYSTACK_AGENT = {
  repository: 'ghcr.io/cozystack/cozystack/cilium',
  tag: '1.18.6',
  digest: 'sha256:4f4585f8adc3b8becd15d3999f3900a4d3d650f2ab7f85ca8c661f3807113d01',
} as const satisfies Image;
