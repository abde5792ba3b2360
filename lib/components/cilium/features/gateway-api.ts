import { allow, custom, READ, when, withoutNamespace, type Release } from '../../../kit';
import type { PolicyRule } from '../../../kube/k8s';
import { metadataOf } from '../metadata';
import type { Settings } from '../settings';
import { pairs, type Contribution } from './feature';
import { listenerSecrets, listenerWarnings, serviceRules } from './listeners';

const GROUP = 'gateway.networking.k8s.io';
const CLASS = 'cilium';

export function gatewayApi(settings: Settings): Contribution {
  const { gatewayApi: gateways, upstream } = settings;
  if (!gateways) return {};
  return {
    config: {
      'enable-gateway-api': true,
      'enable-gateway-api-secrets-sync': gateways.syncSecrets,
      'enable-gateway-api-proxy-protocol': gateways.proxyProtocol,
      'enable-gateway-api-app-protocol': gateways.appProtocol || gateways.alpn,
      'enable-gateway-api-alpn': gateways.alpn,
      'gateway-api-xff-num-trusted-hops': gateways.trustedHops,
      'gateway-api-use-remote-address': upstream.has('remoteAddress') || undefined,
      'gateway-api-service-externaltrafficpolicy': gateways.externalTrafficPolicy,
      'gateway-api-secrets-namespace': gateways.secretsNamespace,
      'gateway-api-hostnetwork-enabled': gateways.hostNetwork !== undefined,
      'gateway-api-hostnetwork-nodelabelselector': pairs(gateways.hostNetwork?.nodeSelector ?? {}),
    },
    operatorRules: [...serviceRules(settings), ...rules(settings)],
    secrets: listenerSecrets('gateway', gateways),
    // The operator looks for the CRDs once, as it starts.
    requires: ['gateway-api'],
    warnings: listenerWarnings('gatewayApi', settings),
    build(scope) {
      if (!gateways.gatewayClass) return;
      custom(
        scope,
        { apiVersion: `${GROUP}/v1`, kind: 'GatewayClass' },
        withoutNamespace(metadataOf(settings, CLASS)),
        {
          controllerName: 'io.cilium/gateway-controller',
          description: 'The default Cilium GatewayClass',
        },
      );
      // Older API servers do not serve such policies.
      if (upstream.has('gatewayAdmission') && scope.cluster.version.atLeast(1, 30)) admissionPolicy(scope, settings);
    },
  };
}

function rules({ upstream }: Settings): PolicyRule[] {
  const layer4 = upstream.has('layer4Routes');
  const served = [
    ...['gatewayclasses', 'gateways', 'grpcroutes', 'httproutes', 'tlsroutes'],
    ...when(layer4, 'backendtlspolicies', 'listenersets', 'tcproutes', 'udproutes'),
  ];
  return [
    allow(READ, GROUP, ...served, 'referencegrants', 'referencepolicies'),
    allow(['patch'], GROUP, 'gatewayclasses'),
    allow(['update', 'patch'], GROUP, ...served.map((plural) => `${plural}/status`)),
    allow(READ, 'cilium.io', 'ciliumgatewayclassconfigs'),
    allow(['update', 'patch'], 'cilium.io', 'ciliumgatewayclassconfigs/status'),
    allow(READ, 'multicluster.x-k8s.io', 'serviceimports'),
    ...when(layer4, allow(READ, '', 'configmaps')),
  ];
}

/** Refuses a Gateway of our class with a listener that ends TLS and has no single certificate. */
function admissionPolicy(scope: Release, settings: Settings): void {
  const apiVersion = 'admissionregistration.k8s.io/v1';
  const metadata = withoutNamespace(metadataOf(settings, 'gateway.cilium.io'));
  const gateways = {
    resourceRules: [
      { apiGroups: [GROUP], apiVersions: ['v1'], operations: ['CREATE', 'UPDATE'], resources: ['gateways'] },
    ],
  };
  const terminating = "object.spec.listeners.filter(e, has(e.tls) && has(e.tls.mode) && e.tls.mode == 'Terminate')";
  custom(scope, { apiVersion, kind: 'ValidatingAdmissionPolicy' }, metadata, {
    failurePolicy: 'Fail',
    matchConstraints: gateways,
    validations: [
      {
        expression: `object.spec.gatewayClassName != '${CLASS}' || (has(object.spec.listeners)) && ${terminating}.all(e, e.tls.certificateRefs.size() == 1)`,
        message: `${CLASS} GatewayClass requires exactly one certificateRef per listener when tls.mode is Terminate.`,
        reason: 'Invalid',
      },
    ],
  });
  custom(scope, { apiVersion, kind: 'ValidatingAdmissionPolicyBinding' }, metadata, {
    policyName: metadata.name,
    validationActions: ['Deny'],
    matchResources: gateways,
  });
}
