/** What ingress and the Gateway API share: both have the operator make a Service and Envoy listen behind it. */
import { allow, when, WRITE, type SettingProblem } from '../../../kit';
import type { PolicyRule } from '../../../kube/k8s';
import type { Settings } from '../settings';
import type { SecretsUse } from './feature';
import { servesNodePorts } from './load-balancing';

type Listener = NonNullable<Settings['ingress' | 'gatewayApi']>;

export function listenerSecrets(name: string, listener: Listener): SecretsUse[] {
  const { secretsNamespace: namespace, createSecretsNamespace: create, syncSecrets } = listener;
  return [{ name, namespace, create, agentsRead: true, operatorWrites: syncSecrets }];
}

export function serviceRules({ upstream }: Settings): PolicyRule[] {
  return [
    allow(WRITE, '', 'services', ...when(upstream.has('endpoints'), 'endpoints')),
    ...when(upstream.has('endpointSlices'), allow(WRITE, 'discovery.k8s.io', 'endpointslices')),
  ];
}

export function listenerWarnings(setting: string, settings: Settings): SettingProblem[] {
  return when(!servesNodePorts(settings), {
    setting,
    message: 'gets no traffic while kube-proxy serves the Services. Turn kubeProxyReplacement on.',
  });
}
