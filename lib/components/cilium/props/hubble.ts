import * as z from 'zod';
import { props as p, type JsonMap } from '../../../kit';
import type { IngressTLS } from '../../../kube/k8s';
import { BESIDE_AGENT } from '../shared';
import { versions } from '../versions';
import * as c from './common';
import { certificates, ownSecret, serverCertificate, serverTls } from './hubble-tls';

const fromConfigMap = {
  /** Makes that ConfigMap. */
  createConfigMap: c.on,
};

const metrics = p.group({
  /** The metrics and their options, such as `drop` or `dns:query`. */
  collect: c.words,
  /** Takes the metrics from a ConfigMap instead, which the agents read again when it changes. */
  dynamic: c
    .feature(
      p.group({
        /** The ConfigMap's name. */
        configMap: p.dnsName.default('cilium-dynamic-metrics-config'),
        ...fromConfigMap,
        /** The metrics in it. */
        content: z.array(p.fragment<JsonMap>('Hubble metric')).default([]),
      }),
    )
    .optional(),
  /** The port, on the host. */
  port: p.port.default(9965),
  /** Serves the OpenMetrics format, which has exemplars. */
  openMetrics: c.off,
  /** Serves them over TLS. */
  tls: c.feature(serverTls).optional(),
  /** More annotations of the Service `hubble-metrics`. */
  serviceAnnotations: c.annotations,
  /** Makes a ServiceMonitor, in place of the `prometheus.io` annotations. */
  serviceMonitor: c.serviceMonitor,
  /** The ServiceMonitor's `tlsConfig`. The certificate's name is its default `serverName`. */
  serviceMonitorTls: p.fragment<JsonMap>('TLSConfig').default({}),
});

const filters = z.array(z.string()).default([]);

const flowLog = p.group({
  /** The file. */
  path: p.absolutePath.default('/var/run/cilium/hubble/events.log'),
  /** The only fields to write. */
  fields: c.words,
  /** The only flows to write, each a filter in JSON. */
  allow: filters,
  /** Flows to leave out. */
  deny: filters,
  /** The size at which the file is rotated. */
  maxSizeMb: p.count.default(10),
  /** How many rotated files stay. */
  maxBackups: p.count.default(5),
  /** Compresses those. */
  compress: c.off,
});

const dynamicFlowLogs = p.group({
  /** The ConfigMap's name. */
  configMap: p.dnsName.default('cilium-flowlog-config'),
  ...fromConfigMap,
  /** The logs in it. By default one of all flows. */
  content: z.array(p.fragment<JsonMap>('Hubble flow log')).optional(),
});

const deployed = {
  ...c.pods,
  ...c.replicated,
  /** The number of pods. */
  replicas: p.count.default(1),
  /** Taints that the pods tolerate. */
  tolerations: p.tolerations.default([]),
  /** How the pods are replaced. */
  updateStrategy: c.deploymentStrategy.default({ type: 'RollingUpdate', rollingUpdate: { maxUnavailable: 1 } }),
  /** A Secret of your own with the client certificate, in place of the issued one. */
  clientSecret: ownSecret,
};

const exposed = {
  /** Its type. */
  type: p.serviceType.default('ClusterIP'),
  /** Its node port, if the type is `NodePort`. By default 31234 for the relay and 31235 for the UI; 0 is any. */
  nodePort: z.int().min(0).max(65535).optional(),
};

export const relay = p.group({
  ...c.container,
  ...deployed,
  /** Where the pods may run. By default, wherever an agent does. */
  affinity: p.affinity.default({ podAffinity: BESIDE_AGENT }),
  /** More variables for the relay. */
  extraEnv: c.extraEnv,
  /** The pods' security context. */
  podSecurityContext: c.podSecurityContext.default({ fsGroup: 65532, seccompProfile: { type: 'RuntimeDefault' } }),
  /** The container's security context, in place of the version's. */
  securityContext: c.securityContext.optional(),
  /** The Service `hubble-relay`. */
  service: p.group(exposed).prefault({}),
  /** Serves its clients over TLS. */
  tls: c
    .feature(
      p.group({
        ...serverCertificate,
        /** Demands a certificate of each client. */
        mutual: c.off,
      }),
    )
    .optional(),
  /** Serves Prometheus metrics. */
  metrics: c
    .feature(
      p.group({
        /** The port. */
        port: p.port.default(9966),
        /** Makes a ServiceMonitor, in place of the `prometheus.io` annotations. */
        serviceMonitor: c.serviceMonitor,
      }),
    )
    .optional(),
});

const uiContainer = {
  ...c.container,
  /** The container's security context, in place of the version's. */
  securityContext: c.securityContext.optional(),
};

const ui = p.group({
  ...deployed,
  /** Where the pods may run. */
  affinity: p.affinity.default({}),
  /** More labels of the Deployment. */
  labels: c.labels,
  /** The pods' security context, in place of the version's. */
  podSecurityContext: c.podSecurityContext.optional(),
  /** The path that the UI is served under. */
  baseUrl: p.text('a path that starts and ends with a slash, such as "/hubble/"', /^\/(?:[\w.~-]+\/)*$/).default('/'),
  /** The web server. */
  frontend: p
    .group({
      ...uiContainer,
      /** Listens on IPv6 too. Turn it off on nodes whose kernel has none. */
      ipv6: c.on,
    })
    .prefault({}),
  /** The program that asks the relay. */
  backend: p
    .group({
      ...uiContainer,
      /** Gives it a liveness probe. */
      livenessProbe: versions.needs('uiBackendProbes', c.unset),
      /** Gives it a readiness probe. */
      readinessProbe: versions.needs('uiBackendProbes', c.unset),
    })
    .prefault({}),
  /** The Service `hubble-ui`. */
  service: p
    .group({
      ...exposed,
      /** More labels. */
      labels: c.labels,
      /** More annotations. */
      annotations: c.annotations,
    })
    .prefault({}),
  /** Makes an Ingress. The UI has no login of its own. */
  ingress: p
    .group({
      /** Its host names. */
      hosts: z.array(c.word),
      /** Its class. */
      className: p.dnsName.optional(),
      /** Its certificates. */
      tls: z.array(p.fragment<IngressTLS>('IngressTLS')).default([]),
      /** More labels. */
      labels: c.labels,
      /** More annotations. */
      annotations: c.annotations,
    })
    .optional(),
});

export const hubble = p.group({
  /** `false` turns Hubble off, but leaves the agents its ports and mounts, as the chart does. */
  enabled: c.on,
  /** The relay, which gathers the flows of all nodes. By default on if the UI is. */
  relay: c.toggle(relay).optional(),
  /** The web interface. */
  ui: c.feature(ui).optional(),
  /** Prometheus metrics of the flows. A list stands for `collect`. */
  metrics: z.union([z.array(c.word).transform((collect) => metrics.parse({ collect })), metrics]).optional(),
  /** Writes flows to a file on each node. */
  flowLog: c.feature(flowLog).optional(),
  /** Writes the flow logs that a ConfigMap lists, which the agents read again when it changes. */
  dynamicFlowLogs: c.feature(dynamicFlowLogs).optional(),
  /** Hides parts of HTTP requests in the flows. */
  redact: c
    .feature(
      p.group({
        /** The query. */
        urlQuery: c.off,
        /** The user and password of a URL. */
        userInfo: c.on,
        /** These headers. */
        headers: c.words,
      }),
    )
    .optional(),
  /** Reports dropped packets as Kubernetes events. */
  dropEvents: c
    .feature(
      p.group({
        /** The least time between two events for one pair of addresses. */
        interval: p.duration.default('2m'),
        /** The reasons to report. */
        reasons: z.array(c.word).default(['auth_required', 'policy_denied']),
      }),
    )
    .optional(),
  /** Mutual TLS between the agents and the relay. */
  tls: c.feature(serverTls).prefault(true),
  /** Who issues the certificates. */
  certificates,
  /** The port at which the relay reaches an agent. */
  port: p.port.default(4244),
  /** Where an agent listens for that. By default that port of every address; `false` is nowhere. */
  listenAddress: z.union([z.literal(false), z.string()]).optional(),
  /** Announces a node's IPv6 address to the relay. It does without IPv4. */
  preferIpv6: c.off,
  /** How many flows an agent remembers: one less than a power of two. */
  eventBufferCapacity: p.count.optional(),
  /** How many events may wait for Hubble. */
  eventQueueSize: p.count.optional(),
  /** Annotations of Hubble's Services and of what issues its certificates. */
  annotations: c.annotations,
});

export type HubbleConfig = z.output<typeof hubble>;
export type RelayConfig = z.output<typeof relay>;
export type UiConfig = z.output<typeof ui>;
