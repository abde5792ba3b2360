import type { Construct } from 'constructs';
import { stringify } from 'yaml';
import { holdingConfiguration, secret, unlessEmpty, when } from '../../../../kit';
import { mergeValues } from '../../../../kit/values';
import { DNS_ADDRESS } from '../control-plane';
import { API_PORT, apiServiceOf, INGRESS_ROLE, roleLabels, type Settings } from '../settings';
import type { Addon } from './addon';
import { METRICS_OPERATOR, MONITORING_NAMESPACE } from './monitoring';

const NETWORK = ['cilium'];
const ON = { enabled: true };
const OFF = { enabled: false };

/** The add-ons that the props ask for, but for the monitoring agents. */
export function addonsOf(scope: Construct, settings: Settings): Addon[] {
  const { gatewayApi, certManager, ingressNginx, gpuOperator, velero, fluxcd } = settings.config.addons;
  return [
    ...essentials(settings),
    ...when(gatewayApi.enabled, { name: 'gateway-api-crds', namespace: 'kube-system' }),
    ...(certManager.enabled ? certificates(scope, settings) : []),
    ...when(ingressNginx.enabled, ingressController(settings)),
    ...when(gpuOperator.enabled, { name: 'gpu-operator', after: NETWORK, values: unlessEmpty(gpuOperator.values) }),
    ...when(velero.enabled, { name: 'velero', after: NETWORK, values: unlessEmpty(velero.values) }),
    ...(fluxcd.enabled ? flux(settings) : []),
  ];
}

function essentials(settings: Settings): Addon[] {
  const { addons, storageClass } = settings.config;
  const hasGateways = addons.gatewayApi.enabled;
  const cilium = {
    k8sServiceHost: apiServiceOf(settings),
    k8sServicePort: API_PORT,
    routingMode: 'tunnel',
    enableIPv4Masquerade: true,
    ipv4NativeRoutingCIDR: '',
    ...(hasGateways && { gatewayAPI: ON, envoy: ON }),
  };
  const coredns = { service: { clusterIP: DNS_ADDRESS } };
  return [
    {
      name: 'cilium',
      after: when(hasGateways, 'gateway-api-crds'),
      values: mergeValues({ cilium }, addons.cilium.values),
    },
    {
      name: 'coredns',
      namespace: 'kube-system',
      after: NETWORK,
      values: mergeValues({ coredns }, addons.coredns.values),
    },
    { name: 'vsnap-crd' },
    {
      name: 'csi',
      chart: 'cozy-kubevirt-csi-node',
      gentle: true,
      after: ['vsnap-crd', ...NETWORK],
      ownerLast: true,
      values: storageClass ? { storageClass } : undefined,
    },
    { name: 'prometheus-operator-crds', namespace: METRICS_OPERATOR, gentle: true },
    {
      name: 'metrics-server',
      namespace: MONITORING_NAMESPACE,
      gentle: true,
      after: [...NETWORK, 'prometheus-operator-crds'],
      spec: { timeout: '10m' },
    },
  ];
}

/** Also makes the Secret through which the CRDs' release gets the user's values. */
function certificates(scope: Construct, { name, namespace, config: { addons } }: Settings): Addon[] {
  const { values } = addons.certManager;
  const text = stringify(values, {
    version: '1.1',
    sortMapEntries: true,
    indentSeq: false,
    lineWidth: 0,
    aliasDuplicateObjects: false,
  });
  const metadata = { name: `${name}-cert-manager-crds-values-override`, namespace };
  const source = unlessEmpty(values) && holdingConfiguration(secret(scope, metadata, { stringData: { values: text } }));
  const config = {
    apiVersion: 'controller.config.cert-manager.io/v1alpha1',
    kind: 'ControllerConfiguration',
    enableGatewayAPI: true,
  };
  return [
    {
      name: 'cert-manager-crds',
      spec: source && { valuesFrom: [{ kind: 'Secret', name: source.name, valuesKey: 'values' }] },
    },
    {
      name: 'cert-manager',
      after: [...NETWORK, 'cert-manager-crds'],
      values: mergeValues(addons.gatewayApi.enabled ? { 'cert-manager': { config } } : {}, values),
    },
  ];
}

function ingressController({ config: { addons } }: Settings): Addon {
  const { exposeMethod, values } = addons.ingressNginx;
  const name = 'ingress-nginx';
  const controller = {
    kind: 'DaemonSet',
    ...(exposeMethod === 'Proxied' && { hostNetwork: true, service: OFF }),
    ...(!addons.certManager.enabled && { admissionWebhooks: { certManager: OFF } }),
  };
  // Its chart reads no `nodeSelector` there, but moving it under `controller` would restart the pods.
  const standard = { [name]: { fullnameOverride: name, controller, nodeSelector: roleLabels([INGRESS_ROLE]) } };
  return { name, after: NETWORK, values: mergeValues(standard, values) };
}

function flux({ name, config }: Settings): Addon[] {
  const operator = { fullnameOverride: 'flux-operator', tolerations: [], hostNetwork: false };
  return [
    { name: 'fluxcd-operator', namespace: 'cozy-fluxcd', after: NETWORK, values: { 'flux-operator': operator } },
    {
      name: 'fluxcd',
      gentle: true,
      after: [...NETWORK, 'fluxcd-operator'],
      values: unlessEmpty(config.addons.fluxcd.values),
      spec: { kubeConfig: { secretRef: { name: `${name}-kubeconfig` } } },
    },
  ];
}
