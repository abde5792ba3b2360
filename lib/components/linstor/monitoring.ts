import type { Construct } from 'constructs';
import { custom } from '../../kit';

/** drbd-reactor serves the satellites' metrics here, on the host's network. */
const REACTOR_PORT = '9942';

export function podScrapes(scope: Construct, namespace: string): void {
  const scrape = (name: string, endpoint: { port: string; path?: string }, nodeLabel: string): void => {
    const relabelConfigs = [
      { action: 'labeldrop', regex: '(endpoint|namespace|pod|container)' },
      { targetLabel: 'job', replacement: name },
      { targetLabel: nodeLabel, sourceLabels: ['__meta_kubernetes_pod_node_name'] },
      { targetLabel: 'tier', replacement: 'cluster' },
    ];
    const type = { apiVersion: 'operator.victoriametrics.com/v1beta1', kind: 'VMPodScrape' };
    const spec = {
      selector: { matchLabels: { 'app.kubernetes.io/component': name } },
      podMetricsEndpoints: [{ ...endpoint, scheme: 'http', relabelConfigs }],
    };
    custom(scope, type, { name, namespace }, spec);
  };
  scrape('linstor-controller', { port: 'api', path: '/metrics' }, 'controller_node');
  scrape('linstor-satellite', { port: 'prometheus' }, 'node');
}

export function metricsPolicy(scope: Construct): void {
  const spec = {
    nodeSelector: { matchLabels: {} },
    ingressDeny: [{ fromEntities: ['world'], toPorts: [{ ports: [{ port: REACTOR_PORT }] }] }],
    // A policy that selects a node denies whatever it does not allow.
    ingress: [{ fromEntities: ['world', 'host', 'cluster'] }],
  };
  custom(
    scope,
    { apiVersion: 'cilium.io/v2', kind: 'CiliumClusterwideNetworkPolicy' },
    { name: 'restrict-drbd-reactor' },
    spec,
  );
}
