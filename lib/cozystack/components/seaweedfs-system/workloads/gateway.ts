import type { Construct } from 'constructs';
import { deployment, env, everyPathTo, ingress, unlessEmpty, when, type Labels, type Manifest } from '../../../../kit';
import type { Affinity, Deployment, Ingress, WeightedPodAffinityTerm } from '../../../../kube/k8s';
import { acmeAnnotations } from '../../../application-objects';
import { CERTIFICATES, SEAWEEDFS, serverLabels } from '../../../seaweedfs';
import type { Tenancy } from '../../../tenancy';
import { INGRESS_ANNOTATIONS, INGRESS_SECRET, overlay } from '../defaults';
import { named, type Settings } from '../settings';
import * as parts from './parts';

export const GATEWAY = `${SEAWEEDFS}-s3`;

export function gateway(scope: Construct, settings: Settings, hasTrafficDistribution: boolean): Manifest<Deployment> {
  const { s3 } = settings.config;
  const { port, domainName, identitiesSecret } = s3;
  const spec = {
    internalTrafficPolicy: 'Cluster' as const,
    ...(hasTrafficDistribution && { trafficDistribution: 'PreferClose' }),
  };
  parts.serviceOf(scope, settings, 's3', { spec, ports: { 'swfs-s3': port } });

  const args = [
    '-ip.bind=0.0.0.0',
    `-port=${port}`,
    `-metricsPort ${parts.METRICS_PORT}`,
    `-cert.file=${CERTIFICATES}/client/tls.crt`,
    `-key.file=${CERTIFICATES}/client/tls.key`,
    ...when(domainName, `-domainName=${domainName}`),
    ...when(identitiesSecret, '-config=/etc/sw/seaweedfs_s3_config'),
    `-filer=${SEAWEEDFS}-filer-client.${settings.namespace}:${parts.FILER_PORT}`,
    ...s3.extraArgs,
  ];
  const container = parts.weed(settings, 's3', args, {
    env: [
      ...env({ POD_IP: parts.POD_IP, ...parts.POD_IDENTITY, ...parts.FULL_NAME }),
      ...parts.commonVariables(settings),
    ],
    ports: [
      { name: 'swfs-s3', containerPort: port },
      { name: 'metrics', containerPort: parts.METRICS_PORT },
    ],
    volumeMounts: when(identitiesSecret, { name: 'config-users', mountPath: '/etc/sw', readOnly: true }),
    ...parts.probes(
      { httpGet: { path: '/status', port, scheme: 'HTTPS' } },
      { initialDelaySeconds: 15 },
      { periodSeconds: 60, failureThreshold: 20 },
    ),
  });

  const selector = serverLabels('s3', settings.instance);
  return deployment(scope, named(settings, 's3'), {
    replicas: s3.replicas,
    selector,
    podLabels: parts.CHART_LABEL,
    pod: parts.podOf(
      settings,
      s3,
      { affinity: affinityOf(selector), terminationGracePeriodSeconds: 10, containers: [container] },
      when(identitiesSecret, { name: 'config-users', secret: { defaultMode: 0o644, secretName: identitiesSecret } }),
    ),
  });
}

/** Apart from each other, and beside an ingress controller. */
function affinityOf(selector: Labels): Affinity {
  const term = (weight: number, labels: Labels, topologyKey: string): WeightedPodAffinityTerm => {
    const matchExpressions = Object.entries(labels).map(([key, value]) => ({ key, operator: 'In', values: [value] }));
    return { weight, podAffinityTerm: { labelSelector: { matchExpressions }, topologyKey } };
  };
  const node = 'kubernetes.io/hostname';
  const controller = { 'app.kubernetes.io/name': 'ingress-nginx', 'app.kubernetes.io/component': 'controller' };
  return {
    podAntiAffinity: {
      preferredDuringSchedulingIgnoredDuringExecution: [
        term(10, selector, node),
        term(100, selector, 'topology.kubernetes.io/zone'),
      ],
    },
    podAffinity: { preferredDuringSchedulingIgnoredDuringExecution: [term(20, controller, node)] },
  };
}

export function gatewayIngress(
  scope: Construct,
  settings: Settings,
  host: string,
  tenancy: Tenancy,
): Manifest<Ingress> {
  const { port, ingress: given } = settings.config.s3;
  const { className = tenancy.services.ingress, tls = [{ hosts: [host], secretName: INGRESS_SECRET }] } = given;
  const standard = { ...INGRESS_ANNOTATIONS, ...acmeAnnotations(className, tenancy.clusterValues.clusterissuer) };
  return ingress(
    scope,
    { ...named(settings, 's3', `ingress-${GATEWAY}`), annotations: unlessEmpty(overlay(standard, given.annotations)) },
    {
      ingressClassName: className,
      tls: unlessEmpty(tls),
      rules: [{ host, http: { paths: [everyPathTo(GATEWAY, port, 'Prefix')] } }],
    },
  );
}
