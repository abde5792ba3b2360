import type { Image } from '../kit';

/** The images that Cozystack v0.41.11 pins. */
export const cozystackImages = {
  nginxCache: {
    repository: 'ghcr.io/cozystack/cozystack/nginx-cache',
    tag: '0.0.0',
    digest: 'sha256:cb25e40cb665b8bbeee8cb1ec39da4c9a7452ef3f2f371912bbc0d1b1e2d40a8',
  },
  clusterAutoscaler: {
    repository: 'ghcr.io/cozystack/cozystack/cluster-autoscaler',
    tag: '0.0.0',
    digest: 'sha256:3753b735b0315bee90de54cb25cfebc63bd2cc90ad11ca4fdc0e70439abd5096',
  },
  kubevirtCsiDriver: {
    repository: 'ghcr.io/cozystack/cozystack/kubevirt-csi-driver',
    tag: '0.0.0',
    digest: 'sha256:bb5b17044969e663c3b391f7274883735c0ffe05a9523988469bdf2974de2dea',
  },
  ubuntuContainerDisk: {
    repository: 'ghcr.io/cozystack/cozystack/ubuntu-container-disk',
    tag: 'v1.33',
    digest: 'sha256:9d4ad080ef729e0f9f1f5919cb85c0c9b6dc772a22d52046b2de9ccba3772715',
  },
  installer: {
    repository: 'ghcr.io/cozystack/cozystack/installer',
    tag: 'v0.41.11',
    digest: 'sha256:ba9271deb2f6ac29dd067a1277a4b3c33504a045c375957a2175deaee6fdfec3',
  },
  cozystackAssets: {
    repository: 'ghcr.io/cozystack/cozystack/cozystack-assets',
    tag: 'v0.41.11',
    digest: 'sha256:04ca6ac7ac72f4a4d975a33436dc401abf457eb27a7e59f32a333f0b689a11e3',
  },
  e2eSandbox: {
    repository: 'ghcr.io/cozystack/cozystack/e2e-sandbox',
    tag: 'v0.41.11',
    digest: 'sha256:0eae9f519669667d60b160ebb93c127843c470ad9ca3447fceaa54604503a7ba',
  },
  matchbox: {
    repository: 'ghcr.io/cozystack/cozystack/matchbox',
    tag: 'v0.41.11',
    digest: 'sha256:d11c034f1475d40e83f94a7f51a21082203c72346fe6a35fc931de976c0546c2',
  },
  objectstorageSidecar: {
    repository: 'ghcr.io/cozystack/cozystack/objectstorage-sidecar',
    tag: 'v0.41.11',
    digest: 'sha256:2a3595cd88b30af55b2000d3ca204899beecef0012b0e0402754c3914aad1f7f',
  },
  s3manager: {
    repository: 'ghcr.io/cozystack/cozystack/s3manager',
    tag: 'v0.5.0',
    digest: 'sha256:1f03fde12124b94b646532e3ebdebf62b8d87e42e0aa5576cd07c4559ce66403',
  },
  cozystackApi: {
    repository: 'ghcr.io/cozystack/cozystack/cozystack-api',
    tag: 'v0.41.11',
    digest: 'sha256:3a8cb618f140c60eb2a5afd3f07a5ec7e638ab4cd949ea0913abc372703a2d82',
  },
  cozystackController: {
    repository: 'ghcr.io/cozystack/cozystack/cozystack-controller',
    tag: 'v0.41.11',
    digest: 'sha256:8f1c725989e32706293afaea195d110d7690b06ad2e52742fce2bbe9f71cbe48',
  },
  openapiUi: {
    repository: 'ghcr.io/cozystack/cozystack/openapi-ui',
    tag: 'v0.41.11',
    digest: 'sha256:87dfcda3aaaade114e099a3bd8fbb4479a20a761d60849dd2fe47ba245db7cb8',
  },
  openapiUiK8sBff: {
    repository: 'ghcr.io/cozystack/cozystack/openapi-ui-k8s-bff',
    tag: 'v0.41.11',
    digest: 'sha256:0ee55b703839497b7d8264000c3f39c3688b550de1047eb754577523c810fa79',
  },
  tokenProxy: {
    repository: 'ghcr.io/cozystack/cozystack/token-proxy',
    tag: 'v0.41.11',
    digest: 'sha256:2e280991e07853ea48f97b0a42946afffa10d03d6a83d41099ed83e6ffc94fdc',
  },
  kamaji: {
    repository: 'ghcr.io/cozystack/cozystack/kamaji',
    tag: 'v0.41.11',
    digest: 'sha256:9ac09f817c67de652bacedcdc0390cd343401879b6c1a1c28131a0f109af3804',
  },
  kubeovn: {
    repository: 'ghcr.io/cozystack/cozystack/kubeovn',
    tag: 'v1.15.3',
    digest: 'sha256:fa53d5f254f640cb626329ad35d9e7aad647dd8e1e645e68f3f13c3659472a30',
  },
  kubeovnDpdk: { repository: 'ghcr.io/cozystack/cozystack/kubeovn', tag: 'v1.15.0-dpdk' },
  vpcNatGateway: { repository: 'ghcr.io/cozystack/cozystack/vpc-nat-gateway', tag: 'v1.15.3' },
  kubeovnPlunger: {
    repository: 'ghcr.io/cozystack/cozystack/kubeovn-plunger',
    tag: 'v0.41.11',
    digest: 'sha256:50dcf0aa177d8b88949d15cdbbb225f4ac06677048111b5d8ff4910d6ec97d11',
  },
  kubeovnWebhook: {
    repository: 'ghcr.io/cozystack/cozystack/kubeovn-webhook',
    tag: 'v0.41.11',
    digest: 'sha256:e18f9fd679e38f65362a8d0042f25468272f6d081136ad47027168d8e7e07a4a',
  },
  lineageControllerWebhook: {
    repository: 'ghcr.io/cozystack/cozystack/lineage-controller-webhook',
    tag: 'v0.41.11',
    digest: 'sha256:91ad700fe681c6f96e756c51ee22ff50e606536c316c608e11207bdca817e0ce',
  },
  objectstorageController: {
    repository: 'ghcr.io/cozystack/cozystack/objectstorage-controller',
    tag: 'v0.41.11',
    digest: 'sha256:e40e94f3014cfd04cce4230597315a1acfcca2daa8051b987614d0c05da6d928',
  },
} as const satisfies Record<string, Image>;
