/** What the dashboard's three Deployments have in common. */
import type { Construct } from 'constructs';
import {
  deployment,
  instanceLabels,
  service,
  serviceAccount,
  type Labels,
  type Manifest,
  type PodOverrides,
} from '../../../kit';
import type { Container, Deployment, PodSpec, Probe, ResourceRequirements } from '../../../kube/k8s';

/** The chart's fixed name, whatever the release is called. */
const INSTANCE = 'incloud-web';

export type Part = 'gatekeeper' | 'nginx' | 'web';

export const PORTS = { gatekeeper: 8000, nginx: 8080, web: 8080, backend: 64231 };

export const nameOf = (part: Part): string => `${INSTANCE}-${part}`;
export const labelsOf = (part: Part): Labels => instanceLabels(part, INSTANCE);
export const addressOf = (part: Part, namespace: string, port: number = PORTS[part]): string =>
  `http://${nameOf(part)}.${namespace}.svc:${port}`;

interface Server {
  readonly namespace: string;
  /** The Service's ports, by name. */
  readonly ports: Record<string, number>;
  readonly pod: PodSpec;
  readonly podAnnotations?: Record<string, string>;
  readonly overrides: PodOverrides;
}

/** A Deployment with its account and its Service. */
export function server(scope: Construct, part: Part, { namespace, ports, pod, ...rest }: Server): Manifest<Deployment> {
  const metadata = { name: nameOf(part), namespace };
  const selector = labelsOf(part);
  serviceAccount(scope, metadata);
  service(scope, metadata, {
    type: 'ClusterIP',
    selector,
    ports: Object.entries(ports).map(([name, port]) => ({ name, port, protocol: 'TCP', targetPort: port })),
  });
  // It matches no pod, but dropping it would restart those of whoever switches.
  const matchExpressions = Object.entries(instanceLabels('appSpec', INSTANCE)).map(([key, value]) => ({
    key,
    operator: 'In',
    values: [value],
  }));
  const podAffinityTerm = { labelSelector: { matchExpressions }, topologyKey: 'kubernetes.io/hostname' };
  return deployment(scope, metadata, {
    ...rest,
    replicas: 1,
    selector,
    strategy: { type: 'RollingUpdate', rollingUpdate: { maxSurge: '25%', maxUnavailable: '25%' } },
    pod: {
      serviceAccountName: metadata.name,
      affinity: {
        podAntiAffinity: { preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 100, podAffinityTerm }] },
      },
      dnsPolicy: 'ClusterFirst',
      enableServiceLinks: false,
      restartPolicy: 'Always',
      priorityClassName: 'system-cluster-critical',
      ...pod,
    },
  });
}

/** Kubernetes' defaults, which the chart spells out for nginx and web. */
export const STATED_DEFAULTS: Partial<PodSpec> = {
  hostIPC: false,
  hostNetwork: false,
  hostPID: false,
  schedulerName: 'default-scheduler',
  terminationGracePeriodSeconds: 30,
};

export function resources(cpu: string = '200m', memory: string = '256Mi'): ResourceRequirements {
  return { requests: { cpu: '100m', memory: '128Mi', 'ephemeral-storage': '50Mi' }, limits: { cpu, memory } };
}

export function probe(path: string, port: number | string, initialDelaySeconds: number, periodSeconds: number): Probe {
  return {
    httpGet: { path, port, scheme: 'HTTP' },
    initialDelaySeconds,
    periodSeconds,
    timeoutSeconds: 2,
    successThreshold: 1,
    failureThreshold: 3,
  };
}

export function container(name: string, image: string, security: Container['securityContext']): Container {
  return {
    name,
    image,
    imagePullPolicy: 'IfNotPresent',
    resources: resources(),
    securityContext: {
      runAsNonRoot: true,
      allowPrivilegeEscalation: false,
      capabilities: { drop: ['ALL'] },
      seccompProfile: { type: 'RuntimeDefault' },
      ...security,
    },
    terminationMessagePath: '/dev/termination-log',
    terminationMessagePolicy: 'File',
  };
}

/** A container of nginx or web, which answers `/healthcheck` on its one port. */
export function httpContainer(name: string, image: string, port: number): Container {
  return {
    ...container(name, image, { privileged: false, readOnlyRootFilesystem: false, runAsUser: 101, runAsGroup: 0 }),
    ports: [{ name: 'http', containerPort: port, protocol: 'TCP' }],
    livenessProbe: probe('/healthcheck', port, 3, 10),
  };
}
