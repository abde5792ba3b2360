/** What every release stands on: the namespaces with their values, and the server and repositories of the charts. */
import type { Construct } from 'constructs';
import {
  allow,
  custom,
  ENFORCE_LABEL,
  hostAndPort,
  Manifest,
  namespaceObject,
  RBAC_GROUP,
  role,
  roleBinding,
  service,
  toYaml,
  type Labels,
} from '../../kit';
import type { StatefulSet } from '../../kube/k8s';
import { cozystackValuesSecret, PUBLIC_NAMESPACE, SYSTEM_LABEL, SYSTEM_NAMESPACE } from '../system';
import { ROOT_TENANT } from './bundles';
import { nodeEndpoint } from './distribution';
import { clusterValuesOf, rootHostOf, tenantValuesOf, type Plan } from './settings';

export const IN_CLUSTER = { host: 'kubernetes.default.svc', port: 443 };

/** To its children the root stands for every module, whether it runs that or not. */
export const ROOT_MODULES = {
  etcd: ROOT_TENANT,
  monitoring: ROOT_TENANT,
  ingress: ROOT_TENANT,
  seaweedfs: ROOT_TENANT,
};

const ASSETS = 'cozystack-assets';
const ASSETS_POD = `${ASSETS}-0`;
const ASSETS_PORT = 8123;

export function namespaces(scope: Construct, plan: Plan): void {
  function add(name: string, labels: Labels, values: string): void {
    namespaceObject(scope, { name, labels, annotations: { 'helm.sh/resource-policy': 'keep' } });
    cozystackValuesSecret(scope, name, values);
  }

  const systemValues = toYaml({ _cluster: clusterValuesOf(plan) });
  for (const [name, privileged] of plan.selection.namespaces()) {
    add(name, { [SYSTEM_LABEL]: 'true', ...(privileged && { [ENFORCE_LABEL]: 'privileged' }) }, systemValues);
  }

  const services = { ...ROOT_MODULES, host: rootHostOf(plan.config) };
  const labels = Object.entries(services).map(([key, value]) => [`namespace.cozystack.io/${key}`, value] as const);
  add(
    ROOT_TENANT,
    { [`tenant.cozystack.io/${ROOT_TENANT}`]: '', ...Object.fromEntries(labels) },
    toYaml({ _cluster: tenantValuesOf(plan), _namespace: services }),
  );
}

/** It runs in its node's network and is reached through the API server, so that it can serve the CNI's chart. */
export function assetsServer(scope: Construct, image: string): Manifest<StatefulSet> {
  const namespace = SYSTEM_NAMESPACE;
  const labels = { app: ASSETS };
  const reader = { name: `${ASSETS}-reader`, namespace };
  const access = role(scope, reader, [{ ...allow(['get'], '', 'pods/proxy'), resourceNames: [ASSETS_POD] }]);
  roleBinding(scope, reader, access, [{ kind: 'User', name: reader.name, apiGroup: RBAC_GROUP }]);
  const ports = [{ name: 'http', port: 80, targetPort: ASSETS_PORT }];
  service(scope, { name: ASSETS, namespace }, { type: 'ClusterIP', selector: labels, ports });

  const container = {
    name: 'assets-server',
    image,
    args: ['-dir=/cozystack/assets', `-address=:${ASSETS_PORT}`],
    ports: [{ name: 'http', containerPort: ASSETS_PORT, hostPort: ASSETS_PORT }],
  };
  const pod = { hostNetwork: true, containers: [container], tolerations: [{ operator: 'Exists' }] };
  return new Manifest<StatefulSet>(scope, {
    apiVersion: 'apps/v1',
    kind: 'StatefulSet',
    metadata: { name: ASSETS, namespace, labels },
    spec: {
      serviceName: ASSETS,
      replicas: 1,
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: pod },
    },
  });
}

export function repositories(scope: Construct, plan: Plan): void {
  const proxy = `https://${chartProxyOf(plan)}/api/v1/namespaces/${SYSTEM_NAMESPACE}/pods/${ASSETS_POD}/proxy`;
  for (const name of ['system', 'apps', 'extra']) {
    const labels = { 'cozystack.io/repository': name, ...(name === 'apps' && { 'cozystack.io/ui': 'true' }) };
    custom(
      scope,
      { apiVersion: 'source.toolkit.fluxcd.io/v1', kind: 'HelmRepository' },
      { name: `cozystack-${name}`, namespace: name === 'system' ? SYSTEM_NAMESPACE : PUBLIC_NAMESPACE, labels },
      { interval: '5m0s', url: `${proxy}/repos/${name}`, certSecretRef: { name: `${ASSETS}-tls` } },
    );
  }
}

function chartProxyOf({ config, facts }: Plan): string {
  const startsWithoutNetwork = facts.distribution && !facts.distribution.bringsNetwork;
  return config.chartProxy ?? hostAndPort((startsWithoutNetwork && nodeEndpoint(facts)) || IN_CLUSTER);
}
