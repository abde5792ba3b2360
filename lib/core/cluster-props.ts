import * as z from 'zod';
import { familyOf, parseEndpoint, rangesOverlap } from '../kube/address';
import type { Capability } from '../kube/ecosystem/products';
import { companyRules } from './company-rules';
import { delivery } from './delivery-props';
import { distribution } from './distribution';
import { imagePolicy } from './image-policy';
import { cidr, dnsLabel, dnsName, group, ipAddress, text, version } from './props';

const ranges = z
  .union([cidr, z.array(cidr).min(1)])
  .transform((given) => [given].flat())
  .refine((list) => new Set(list.map(familyOf)).size === list.length, {
    params: { expected: 'at most one IPv4 and one IPv6 range' },
  });

const network = group({
  /** The range of pod addresses; an IPv4 and an IPv6 range for dual stack. */
  pods: ranges.optional(),
  /** The range of Service addresses; an IPv4 and an IPv6 range for dual stack. */
  services: ranges.optional(),
  /** Cilium runs chained behind Kube-OVN, and takes over network policies and load balancing. */
  chained: z.boolean().default(false),
}).superRefine(
  ({ pods = [], services = [] }, context) => {
    for (const range of services) {
      const clash = pods.find((other) => rangesOverlap(range, other));
      if (!clash) continue;
      const message = `${range} overlaps the pod range ${clash} (network.pods). Move one of them.`;
      context.addIssue({ code: 'custom', path: ['services'], message });
    }
  },
  { when: ({ issues }) => issues.length === 0 },
);

export const capability: z.ZodType<Capability, Capability> = z.string().min(1);

export const clusterProps = group({
  /** The Kubernetes distribution, or the traits of your own. Unset, components keep their charts' defaults. */
  distribution: distribution.optional(),
  /** The Kubernetes version, as `kubectl version` prints it. Unset, objects are made and checked for 1.34. */
  version: version.optional(),
  /** The URL at which nodes reach the API server without a pod network. */
  apiServer: text('a URL such as "https://192.0.2.10:6443"', (url) => parseEndpoint(url) !== undefined).optional(),
  /** The addresses of the control-plane nodes themselves: no host names, and no load balancer. */
  controlPlane: z
    .array(ipAddress)
    .refine((list) => new Set(list).size === list.length, { params: { expected: 'a list of distinct addresses' } })
    .default([]),
  /** How many nodes the cluster has. State it for a small one, where some replicas would find no node of their own. */
  nodeCount: z.int().min(1).optional(),
  /** Address ranges, and how the CNIs combine. */
  network: network.prefault({}),
  /** The cluster's DNS domain. */
  domain: dnsName.default('cluster.local'),
  /** What is installed by other means, such as `cert-manager`. */
  provides: z.array(capability).default([]),
  /** Files or folders to check objects against, from the working directory: CRDs, a catalogue of JSON schemas, or the
   * cluster's OpenAPI document. They are not delivered. A folder `schemas/` counts without being named. */
  schemas: z.array(z.string().min(1)).default([]),
  /**
   * Charts in the cluster keep the names, labels and selectors that cdk8s generates for them directly under the App.
   * @default false
   */
  keepNames: z.boolean().default(false),
  /** Where images come from. */
  images: imagePolicy.prefault({}),
  ...companyRules,
  /** Namespaces that are made by other means. Synthesis adds any other that a release uses and none makes. */
  existingNamespaces: z.array(dnsLabel).default([]),
  /** The tool that applies the cluster's folder: kubectl, Flux or Argo CD. */
  delivery: delivery.prefault({ tool: 'kubectl' }),
});

/** The facts of a cluster. Each is stated here once, and every component reads it from here. */
export interface ClusterProps extends z.input<typeof clusterProps> {}
export type ClusterFacts = z.output<typeof clusterProps>;
