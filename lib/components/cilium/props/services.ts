/** How Services are balanced, and how they are reached from outside. */
import * as z from 'zod';
import { props as p } from '../../../kit';
import { versions } from '../versions';
import * as c from './common';

const nodePorts = p.group({
  /** The lowest and the highest port, if the API server's range is not the usual one. */
  range: z.array(p.port).length(2).optional(),
  /** The ranges of the node addresses that serve them. */
  addresses: c.words,
  /** Answers the health checks of Services whose traffic policy is `Local`. */
  healthCheck: c.on,
  /** The device that reaches the other nodes. */
  directRoutingDevice: c.word.optional(),
});

const sockets = p.group({
  /** Does so even beside kube-proxy. */
  enabled: c.off,
  /** Only for the host's own sockets, which a service mesh or a sandboxed runtime needs. */
  hostNamespaceOnly: c.unset,
  /** Closes pods' connections to backends that are gone. */
  terminatePodConnections: c.unset,
});

const layer7 = p.group({
  /** Ports that are balanced this way without an annotation. */
  ports: z.array(p.port).default([]),
  /** How a backend is chosen. */
  algorithm: z.enum(['round_robin', 'least_request', 'random']).default('round_robin'),
});

export const loadBalancer = p.group({
  /** How a backend is chosen. By default as `defaults` says. */
  algorithm: z.enum(['maglev', 'random']).optional(),
  /** Honours topology hints. By default as `defaults` says. */
  serviceTopology: c.unset,
  /** Whether replies go back through the first node (`snat`), straight to the client (`dsr`), or so for TCP alone. */
  mode: z.enum(['snat', 'dsr', 'hybrid']).optional(),
  /** How a backend learns the Service's address under `dsr`. A tunnel needs `geneve`. */
  dsrDispatch: z.enum(['opt', 'ipip', 'geneve']).optional(),
  /** Balances in the network driver, with XDP. */
  acceleration: z.enum(['disabled', 'native', 'best-effort']).default('disabled'),
  /** The tables of `maglev`. */
  maglev: p
    .group({
      /** Entries for each Service: one of the primes that Cilium knows, such as 16381. */
      tableSize: c.positive.optional(),
      /** Twelve bytes in base64. */
      hashSeed: c.word.optional(),
    })
    .prefault({}),
  /** Serves ClusterIPs to clients outside the cluster. */
  externalClusterIp: c.off,
  /** Applies a Service's source ranges to its NodePort and ClusterIP too. */
  sourceRangeAllTypes: c.off,
  /** Lets a Service choose its algorithm by an annotation. */
  algorithmAnnotation: c.off,
  /** Lets a Service choose its mode by an annotation. */
  modeAnnotation: c.off,
  /** Honours session affinity even beside kube-proxy. */
  sessionAffinity: versions.needs('serviceSwitches', c.unset),
  /** Where the agent answers kube-proxy's health check, such as `0.0.0.0:10256`. */
  healthzAddress: c.word.optional(),
  /** NodePorts. */
  nodePorts: nodePorts.prefault({}),
  /** Balancing at the moment that a socket connects. */
  sockets: sockets.prefault({}),
  /** Balances annotated Services request by request, in Envoy. */
  l7: c.feature(layer7).optional(),
  /** Gives LoadBalancer Services addresses from CiliumLoadBalancerIPPools. */
  poolAddresses: c.on,
  /** Gives them the addresses of nodes, if they ask by their class. */
  nodeAddresses: c.off,
  /** Which of these two serves a Service without a class. */
  defaultAddresses: z.enum(['lbipam', 'nodeipam', 'none']).default('lbipam'),
});

export const l2Announcements = p.group({
  /** How long a node's silence lasts before another takes its addresses. */
  leaseDuration: p.duration.optional(),
  /** How often the announcing node renews its lease. */
  leaseRenewDeadline: p.duration.optional(),
  /** How soon a failed renewal is tried again. */
  leaseRetryPeriod: p.duration.optional(),
});

export const l2PodAnnouncements = p.group({
  /** A regular expression for the devices to announce on. */
  interfacePattern: z.string().min(1).optional(),
  /** The one device to announce on, without a pattern. By default `eth0`. */
  interface: versions.needs('podAnnouncementInterface', c.word.optional()),
});

export const bgp = p.group({
  /** The namespace of the Secrets that hold the peers' passwords. */
  secretsNamespace: p.dnsLabel.default('kube-system'),
  /** Makes that namespace. */
  createSecretsNamespace: c.off,
  /** Writes the state of the sessions into the BGP objects. */
  statusReport: c.on,
});

const listener = {
  ...c.secretsNamespace,
  /** Has the operator copy the TLS Secrets into that namespace. */
  syncSecrets: c.on,
  /** Expects the PROXY protocol on every listener. */
  proxyProtocol: c.off,
};

const hostListener = {
  /** Labels of the nodes that listen. By default all do. */
  nodeSelector: c.labels,
};

export const gatewayApi = p.group({
  ...listener,
  /** Makes the GatewayClass `cilium`. */
  gatewayClass: c.on,
  /** Honours a Service port's `appProtocol`. */
  appProtocol: c.off,
  /** Offers HTTP/2 by ALPN. It turns `appProtocol` on. */
  alpn: c.off,
  /** How many proxies in front may add to X-Forwarded-For. */
  trustedHops: p.count.default(0),
  /** The traffic policy of each Gateway's Service. */
  externalTrafficPolicy: c.trafficPolicy,
  /** Listens on the nodes' own addresses, in place of a LoadBalancer. */
  hostNetwork: c.feature(p.group(hostListener)).optional(),
});

const ingressService = p.group({
  /** Its name. */
  name: p.dnsLabel.default('cilium-ingress'),
  /** Its type. With `hostNetwork` it is `ClusterIP`. */
  type: p.serviceType.default('LoadBalancer'),
  /** More labels. */
  labels: c.labels,
  /** Its annotations. */
  annotations: c.annotations,
  /** The node port for HTTP. */
  httpNodePort: p.port.optional(),
  /** The node port for HTTPS. */
  httpsNodePort: p.port.optional(),
  /** The class of a LoadBalancer. */
  loadBalancerClass: c.word.optional(),
  /** The address of a LoadBalancer. */
  loadBalancerIP: p.ipAddress.optional(),
  /** Whether a LoadBalancer gets node ports. */
  allocateLoadBalancerNodePorts: c.unset,
  /** Its traffic policy, if it is reachable from outside. */
  externalTrafficPolicy: c.trafficPolicy,
});

export const ingress = p.group({
  ...listener,
  /** Makes `cilium` the cluster's default IngressClass. */
  default: c.off,
  /** Whether each Ingress gets a Service of its own, or all share one. */
  mode: z.enum(['dedicated', 'shared']).default('dedicated'),
  /** Redirects HTTP to HTTPS for hosts that have TLS. */
  enforceHttps: c.on,
  /** The Secret for hosts with TLS that name none. */
  defaultCertificate: p
    .group({
      /** Its namespace. */
      namespace: p.dnsLabel,
      /** Its name. */
      name: p.dnsName,
    })
    .optional(),
  /** The shared Service. */
  service: ingressService.prefault({}),
  /** Listens on the nodes' own addresses, in place of a LoadBalancer. */
  hostNetwork: c
    .feature(
      p.group({
        ...hostListener,
        /** The port of the shared listener. */
        port: p.port.default(8080),
      }),
    )
    .optional(),
});
