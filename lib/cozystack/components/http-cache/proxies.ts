import type { Construct } from 'constructs';
import { configChecksum, configMap, deployment, schedulingOf, service, type Manifest } from '../../../kit';
import type { Deployment, Service } from '../../../kube/k8s';
import { CONFIG_FOLDER, haproxyFiles, PROXY_PORT } from './haproxy-config';
import { cacheNames, named, proxyName, type Settings } from './settings';

export function proxies(
  scope: Construct,
  settings: Settings,
): { deployment: Manifest<Deployment>; service: Manifest<Service> } {
  const { config, image, resources } = settings;
  const name = proxyName(settings.name);
  const metadata = named(settings, name);
  const selector = { app: name };
  const files = haproxyFiles(config, cacheNames(settings.name, config));
  configMap(scope, metadata, files);

  const podAffinityTerm = {
    labelSelector: { matchExpressions: [{ key: 'app', operator: 'In', values: [name] }] },
    topologyKey: 'kubernetes.io/hostname',
  };
  return {
    deployment: deployment(scope, metadata, {
      replicas: config.haproxy.replicas,
      selector,
      overrides: schedulingOf(config.haproxy),
      podAnnotations: configChecksum(files),
      pod: {
        affinity: {
          podAntiAffinity: { preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 1, podAffinityTerm }] },
        },
        containers: [
          {
            name: 'haproxy',
            image,
            resources,
            ports: [{ name: 'http', containerPort: PROXY_PORT }],
            volumeMounts: [{ name: 'config', mountPath: CONFIG_FOLDER }],
          },
        ],
        volumes: [{ name: 'config', configMap: { name } }],
      },
    }),
    service: service(scope, metadata, {
      ...(config.external
        ? { type: 'LoadBalancer', externalTrafficPolicy: 'Local', allocateLoadBalancerNodePorts: config.nodePorts }
        : { type: 'ClusterIP' }),
      selector,
      ports: [{ name: 'http', protocol: 'TCP', port: 80, targetPort: 'http' }],
    }),
  };
}
