import type { Construct } from 'constructs';
import {
  claimSpec,
  configChecksum,
  configMap,
  custom,
  deployment,
  disruptionBudget,
  Manifest,
  schedulingOf,
  service,
} from '../../../kit';
import type { Container, Deployment, PersistentVolumeClaim, PodSpec } from '../../../kube/k8s';
import { METRICS_PORT, nginxConfig } from './nginx-config';
import { cacheName, cacheNames, named, type Settings } from './settings';

/** A Deployment, a claim and a Service for each cache, and what they share. */
export function caches(scope: Construct, settings: Settings): Manifest<Deployment>[] {
  const { config } = settings;
  const app = cacheName(settings.name);
  const files = { 'nginx.conf': nginxConfig(config) };
  configMap(scope, named(settings, app), files);
  disruptionBudget(scope, named(settings, app), { maxUnavailable: 1, selector: { matchLabels: { app } } });
  scrape(scope, app, settings.namespace);

  return cacheNames(settings.name, config).map((name, index) => {
    const metadata = named(settings, name);
    const selector = { app, instance: String(index) };
    const spec = claimSpec(config);
    new Manifest<PersistentVolumeClaim>(scope, { apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata, spec });
    service(scope, named(settings, name, { app }), {
      type: 'ClusterIP',
      selector,
      ports: [
        { name: 'http', protocol: 'TCP', port: 80, targetPort: 'http' },
        { name: 'metrics', protocol: 'TCP', port: METRICS_PORT, targetPort: 'metrics' },
      ],
    });
    return deployment(scope, metadata, {
      selector,
      overrides: schedulingOf(config.nginx),
      podAnnotations: configChecksum(files),
      pod: cachePod(settings, name, selector),
    });
  });
}

function cachePod(
  settings: Settings,
  claimName: string,
  { app, instance }: { app: string; instance: string },
): PodSpec {
  const matchExpressions = [
    { key: 'app', operator: 'In', values: [app] },
    // A cache's new pod must be able to join its old one, which holds the claim.
    { key: 'instance', operator: 'NotIn', values: [instance] },
  ];
  const term = { labelSelector: { matchExpressions }, topologyKey: 'kubernetes.io/hostname' };
  return {
    imagePullSecrets: [{ name: `${settings.name}-regsecret` }],
    affinity: { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [term] } },
    shareProcessNamespace: true,
    containers: containersOf(settings),
    volumes: [
      { name: 'config', configMap: { name: app } },
      { name: 'data', persistentVolumeClaim: { claimName } },
      { name: 'run', emptyDir: {} },
    ],
  };
}

function containersOf({ image, resources }: Settings): Container[] {
  const httpGet = { path: '/healthz', port: 'metrics' };
  const small = { cpu: '50m', memory: '50Mi' };
  const volumeMounts = [
    { name: 'config', mountPath: '/etc/nginx/nginx.conf', subPath: 'nginx.conf' },
    { name: 'data', mountPath: '/data' },
    { name: 'run', mountPath: '/run' },
  ];
  return [
    {
      name: 'nginx',
      image,
      resources,
      readinessProbe: { httpGet, initialDelaySeconds: 5, periodSeconds: 5 },
      livenessProbe: { httpGet, failureThreshold: 1, periodSeconds: 10 },
      ports: [
        { name: 'http', containerPort: 80 },
        { name: 'cache', containerPort: 8087 },
        { name: 'metrics', containerPort: METRICS_PORT },
      ],
      volumeMounts,
    },
    {
      name: 'reloader',
      image,
      command: ['/usr/bin/nginx-reloader.sh'],
      resources: { limits: small, requests: small },
      volumeMounts,
    },
  ];
}

function scrape(scope: Construct, app: string, namespace: string): void {
  const relabelConfigs = [
    { targetLabel: 'job', replacement: 'nginx-cache' },
    { target_label: 'instance', source_labels: ['__meta_kubernetes_service_name'] },
    { targetLabel: 'node', sourceLabels: ['__meta_kubernetes_pod_node_name'] },
    { targetLabel: 'tier', replacement: 'cluster' },
  ];
  custom(
    scope,
    { apiVersion: 'operator.victoriametrics.com/v1beta1', kind: 'VMServiceScrape' },
    { name: app, namespace },
    {
      jobLabel: 'jobLabel',
      namespaceSelector: { matchNames: [namespace] },
      selector: { matchLabels: { app } },
      endpoints: [{ path: '/metrics', port: 'metrics', honorLabels: true, relabelConfigs }],
    },
  );
}
