import * as z from 'zod';
import { image, props as p, release, show } from '../../kit';
import type { EnvVar, NodeAffinity } from '../../kube/k8s';
import { featureGates } from './gates';
import { DAEMON_CONFIG_NAMESPACE, DEFAULT_NAMESPACE } from './names';
import { DEFAULT_VERSION, versions } from './versions';

const listenAddress = p.text('a host and port such as "localhost:8090"', /^\S*:\d+$/);

const ports = p
  .group({
    /** The port of the admission and conversion webhooks. */
    webhook: p.port.default(9876),
    /** The port of the Prometheus metrics. */
    metrics: p.port.default(8080),
    /** The port of the readiness probe. */
    healthProbe: p.port.default(8000),
  })
  .superRefine((given, context) => {
    const users = new Map<number, string>();
    for (const [name, port] of Object.entries(given)) {
      const other = users.get(port);
      users.set(port, name);
      if (other === undefined) continue;
      const message = `${port} is the port of both ${other} and ${name}. Give each its own.`;
      context.addIssue({ code: 'custom', path: [name], message });
    }
  });

const manager = p.group({
  /** The number of manager pods. One leads, and all serve the webhooks. */
  replicas: p.count.default(2),
  /** The verbosity of the log: 4 is for debugging. */
  logLevel: p.count.default(4),
  /** The format of the log. Unset, it is text. */
  logFormat: z.enum(['text', 'json']).optional(),
  /** The ports that the manager listens on. They must differ. */
  ports: ports.prefault({}),
  /** Where the profiler listens. Unset, that is port 8090 of every interface. */
  pprofAddress: listenAddress.optional(),
  /** How often every object is reconciled though nothing changed. `0` is never. */
  resyncPeriod: p.duration.default('0'),
  /** API groups in which the manager may list every resource, which it needs for workloads of other operators. */
  listableGroups: z.array(z.string()).default(['*']),
  /** Requests and limits. */
  resources: p.resources.default({
    requests: { cpu: '100m', memory: '256Mi' },
    limits: { cpu: '200m', memory: '512Mi' },
  }),
  /** Runs the pods in the node's network, for an API server that cannot reach pod addresses. */
  hostNetwork: z.boolean().default(false),
  /** Node affinity. The pods also prefer separate nodes and zones. */
  nodeAffinity: p.fragment<NodeAffinity>('NodeAffinity').default({}),
  /** Labels that a node must have. */
  nodeSelector: p.labels.default({}),
  /** Taints that the pods tolerate. */
  tolerations: p.tolerations.default([]),
});

const credentialProvider = p.group({
  /** Your ConfigMap with the key `CredentialProviderPlugin.yaml`. */
  configMap: p.dnsName.default('credential-provider-config'),
  /** The node's folder of provider binaries. The default is the chart's, and not an absolute path: set it. */
  hostPath: z.string().min(1).default('credential-provider-plugin'),
  /** The node's folder of AWS credentials, mounted at `/root/.aws`. */
  awsCredentialsDir: p.absolutePath.optional(),
});

const socketFile = z.string().superRefine((file, context) => {
  if (!file.startsWith('/')) return;
  context.addIssue(
    `${show(file)} is absolute, but the daemon looks for it below socketLocation. Put the folder there, and the rest here.`,
  );
});

const daemon = p.group({
  /** The verbosity of the log: 4 is for debugging. */
  logLevel: p.count.default(4),
  /** The node's port for metrics and the liveness probe. */
  port: p.port.default(10221),
  /** Serves the profiler. */
  pprof: z.boolean().default(true),
  /** Where the profiler listens, in the node's network. */
  pprofAddress: listenAddress.default('localhost:10222'),
  /** The node's folder that holds the container runtime's socket. By default the distribution's, or `/var/run`. */
  socketLocation: p.absolutePath.optional(),
  /** The socket's path below `socketLocation`. Empty, the daemon tries the usual ones. */
  socketFile: socketFile.default(''),
  /** Labels that a node must have. */
  nodeSelector: p.labels.default({}),
  /** Node and pod affinity. The default avoids virtual kubelets, and `{}` leaves it out. */
  affinity: p.affinity.default({
    nodeAffinity: {
      requiredDuringSchedulingIgnoredDuringExecution: {
        nodeSelectorTerms: [{ matchExpressions: [{ key: 'type', operator: 'NotIn', values: ['virtual-kubelet'] }] }],
      },
    },
  }),
  /** Requests and limits. */
  resources: p.resources.default({ requests: { cpu: '0', memory: '0' }, limits: { cpu: '50m', memory: '128Mi' } }),
  /** More environment variables. */
  env: z.array(p.fragment<EnvVar>('EnvVar')).default([]),
  /** Lets the daemon pull images with the node's kubelet credential providers. */
  credentialProvider: credentialProvider.optional(),
  /** Taints that the pods tolerate. */
  tolerations: p.tolerations.default([{ operator: 'Exists' }]),
});

export const kruiseProps = p.group({
  /** The version of the chart. It picks the image, the CRDs, the roles and the gates. */
  version: versions.prop.default(DEFAULT_VERSION),
  /** The namespace that the manager and the daemon run in. */
  namespace: p.dnsLabel
    .refine((name) => name !== DAEMON_CONFIG_NAMESPACE, {
      params: { expected: 'a namespace other than the one whose every Secret the daemon reads' },
    })
    .default(DEFAULT_NAMESPACE),
  /** Without it, the namespace must come from elsewhere, with the label `control-plane: openkruise`. */
  createNamespace: z.boolean().default(true),
  /** Without it, the CRDs must come from elsewhere. */
  createCrds: z.boolean().default(true),
  /**
   * The gates of both programs. They replace the default, so repeat `ImagePullJobGate` to keep it. Text such as
   * `A=true,B=false` is passed on as written, which serves for the gates of a newer image.
   */
  featureGates: featureGates.default({ ImagePullJobGate: true }),
  /** Replaces parts of the pinned image of the manager and the daemon. */
  image,
  /** Names of the Secrets that the manager and the daemon pull their image with. */
  pullSecrets: z.array(p.dnsName).default([]),
  /** The controllers and webhooks. */
  manager: manager.prefault({}),
  /** The agent on every node, which pulls images, restarts containers and runs probes. */
  daemon: daemon.prefault({}),
  /** The admission webhooks. */
  webhooks: p
    .group({
      /** How long the API server waits for an answer. */
      timeoutSeconds: z.int().min(1).max(30).default(30),
    })
    .prefault({}),
  /** For certificates that another tool issues, with the gate `EnableExternalCerts`. */
  externalCerts: p
    .group({
      /** Annotations that have the CA injected. They go on both webhook configurations and the StatefulSet CRD. */
      annotations: p.annotations.default({}),
    })
    .prefault({}),
  /** The service accounts of the manager and the daemon. */
  serviceAccount: p
    .group({
      /** Annotations of both accounts. */
      annotations: p.annotations.default({}),
    })
    .prefault({}),
  /** Makes both programs panic when they change a cached object. It is for debugging Kruise, and leaks memory. */
  detectCacheMutations: z.boolean().default(false),
  /** The Job that stops a removal while Kruise still has workloads. */
  deleteHook: p
    .group({
      /** A whole image reference, or the parts of the pinned image to replace. */
      image,
    })
    .prefault({}),
  /** The release's own settings. */
  release,
});

export interface KruiseProps extends z.input<typeof kruiseProps> {}
export type KruiseConfig = z.output<typeof kruiseProps>;
