/** Network policy, and the proxies that enforce its upper layers. */
import * as z from 'zod';
import { onePerNode, props as p } from '../../../kit';
import { BESIDE_AGENT, ENVOY_PODS } from '../shared';
import { versions } from '../versions';
import * as c from './common';
import { everyNode } from './workloads';

export const policy = p.group({
  /** Whether a pod that no policy selects is open (`default`) or closed (`always`). `never` enforces nothing. */
  enforcement: z.enum(['default', 'always', 'never']).default('default'),
  /** Logs what policies would drop, and drops nothing. */
  auditMode: c.unset,
  /** What else a policy's address ranges select, such as `nodes`. */
  cidrMatchMode: c.words,
  /** Lets policies demand authentication. By default on in 1.18 alone. */
  authentication: c.unset,
  /** Honours CiliumLocalRedirectPolicies. */
  localRedirect: c.off,
  ...c.secretsNamespace,
  /** Has the operator copy the Secrets of TLS policies into that namespace. */
  syncSecrets: c.on,
  /** Lets the agents read Secrets in every namespace instead. */
  readAllSecrets: c.off,
});

export const dnsProxy = p.group({
  /** The answer to a name that policy forbids. */
  rejectResponse: z.enum(['refused', 'nameError']).default('refused'),
  /** Compresses large answers. */
  compression: c.on,
  /** How many addresses a pod keeps for one name. */
  maxAddressesPerName: c.positive.default(1000),
  /** How long an idle connection stays allowed after its name expired. */
  idleConnectionGracePeriod: p.duration.default('0s'),
  /** The least time to live, in seconds. */
  minTtl: p.count.default(0),
  /** How long an answer may wait for the policy to be in place. */
  maxResponseDelay: p.duration.default('100ms'),
  /** Keeps the pod's address as the source of its queries. By default on, unless in a chain. */
  transparent: c.unset,
});

export const proxy = p.group({
  /** Serves Prometheus metrics. */
  metrics: c
    .feature(
      p.group({
        /** The port, on the host. */
        port: p.port.default(9964),
        /** Makes a ServiceMonitor. For an Envoy inside the agent, it adds to the agent's. */
        serviceMonitor: c.serviceMonitor,
      }),
    )
    .prefault(true),
  /** Its log level. By default `info`. */
  logLevel: z.enum(['trace', 'debug', 'info', 'warning', 'error', 'critical', 'off']).optional(),
  /** How long connecting to a backend may take. */
  connectTimeoutSeconds: p.count.default(2),
  /** How long an idle connection to a backend lasts. */
  idleTimeoutSeconds: p.count.default(60),
  /** How long an idle request lasts. */
  streamIdleTimeoutSeconds: p.count.default(300),
  /** How many proxies in front may add to X-Forwarded-For, for ingress policies. */
  ingressTrustedHops: p.count.default(0),
  /** The same for egress policies. */
  egressTrustedHops: p.count.default(0),
  /** Keeps NET_BIND_SERVICE, to listen on ports below 1024. The capability must be among the container's. */
  keepNetBindService: c.off,
  /** Takes its configuration over one stream. By default on. */
  aggregatedXds: versions.needs('aggregatedXds', c.unset),
  /** Honours CiliumEnvoyConfigs of your own. */
  envoyConfigs: c.feature(p.group(c.secretsNamespace)).optional(),
});

export const envoy = p.group({
  ...everyNode,
  /** Where the pods may run. By default, wherever an agent does. */
  affinity: p.affinity.default({
    nodeAffinity: {
      requiredDuringSchedulingIgnoredDuringExecution: {
        nodeSelectorTerms: [
          { matchExpressions: [{ key: 'cilium.io/no-schedule', operator: 'NotIn', values: ['true'] }] },
        ],
      },
    },
    podAffinity: BESIDE_AGENT,
    podAntiAffinity: onePerNode(ENVOY_PODS),
  }),
  /** More variables for Envoy. */
  extraEnv: c.extraEnv,
  /** Its Linux capabilities. */
  capabilities: z.array(c.word).default(['NET_ADMIN', 'SYS_ADMIN']),
});
