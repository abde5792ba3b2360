import * as z from 'zod';
import { image, isAddress, isMap, props as p, release } from '../../kit';
import type { PolicyRule } from '../../kube/k8s';
import { optionText } from './oslo';
import { defaultRules } from './rbac';

const id = p.text('an OpenStack id', /^[-\w.]+$/);
const httpUrl = p.text(
  'a URL such as "https://keystone.example.org:5000/v3"',
  (url) => /^https?:\/\/\S+$/.test(url) && URL.canParse(url),
);

const portPool = p.group({
  /** Kuryr's `vif_pool_driver`. `noop` keeps no ports ready. */
  driver: p.text('the name of a driver, such as "nested" or "noop"', /^[-\w]+$/).default('nested'),
  /** The fewest free ports in a pool. */
  min: p.count.default(1),
  /** The most free ports in a pool. 0 is no limit. */
  max: p.count.default(0),
  /** How many ports are created at once. */
  batch: p.count.default(5),
  /** The seconds between two refills of a pool. */
  updateSeconds: p.count.default(20),
});

const openstack = p.group({
  /** The URL of Keystone. */
  authUrl: httpUrl,
  /** The user that Kuryr acts as. */
  username: optionText.default('kuryr'),
  /** The name of the user's domain. */
  userDomain: optionText.default('default'),
  /** The project that the user signs in to. */
  projectId: id,
  /** The name of that project's domain. */
  projectDomain: optionText.default('default'),
  /** The load balancer in front of the Kubernetes API. By default the cluster's `apiServer`. */
  apiLoadBalancer: p
    .group({
      /** An address or a host name. */
      host: p.text('an IP address or a host name', (host) => isAddress(host) || /^[-\w.]+$/.test(host)),
      /** The HTTPS port. */
      port: p.port,
    })
    .optional(),
  /** The project that owns the pods' ports. */
  podProjectId: id,
  /** The subnet of the pods. */
  podSubnetId: id,
  /** The security groups of the pods. */
  podSecurityGroupIds: z.array(id).min(1),
  /** The subnet of the Services' load balancers. */
  serviceSubnetId: id,
  /** The subnet of the nodes. */
  nodeSubnetId: id,
  /** The network from which Services of type LoadBalancer get floating addresses. */
  publicNetworkId: id,
  /** The subnet of that network to take them from. */
  publicSubnetId: id.optional(),
  /** Gives each namespace a subnet of its own. */
  namespaceSubnets: p
    .group({
      /** The pool that the subnets come from. */
      subnetPoolId: id,
      /** The router that joins them. */
      routerId: id,
    })
    .optional(),
  /** Isolates each namespace with a security group of its own. */
  namespaceSecurityGroups: p
    .group({
      /** The group that lets every namespace reach the pods of `default`. */
      allowFromNamespacesId: id,
      /** The group that lets `default` reach the pods of every namespace. */
      allowFromDefaultId: id,
    })
    .optional(),
  /** Neutron ports that are kept ready, so that pods start sooner. */
  portPool: portPool.prefault({}),
});

const controller = p.group({
  /** A whole image reference, or the parts of the default to replace. */
  image,
  /** The node's port for health checks. With `configSecret`, it must be the port that `kuryr.conf` has. */
  healthPort: p.port.default(8082),
  /** Adds a readiness and a liveness probe. */
  probes: z.boolean().default(true),
  ...p.workload,
});

const cni = p.group({
  /** A whole image reference, or the parts of the default to replace. */
  image,
  /** The node's port for health checks. With `configSecret`, it must be the port that `kuryr-cni.conf` has. */
  healthPort: p.port.default(8090),
  /** Adds a readiness and a liveness probe. */
  probes: z.boolean().default(true),
  /** The node's folder of CNI plugins. Each new pod empties it. */
  binDir: p.absolutePath.default('/opt/cni/bin'),
  /** The node's interface that carries the pods' VLANs. It has no effect with `configSecret`. */
  linkInterface: optionText.default('eth0'),
  /** Logs at debug level. It has no effect with `configSecret`. */
  debug: z.boolean().default(false),
  ...p.workload,
});

const node = p.group({
  /** A whole image reference, or the parts of the default to replace. */
  image,
  /** Delivers the image by an ImageStreamTag and a trigger, which only OpenShift has. */
  imageStream: z.boolean().default(false),
});

export const kuryrProps = p
  .group({
    /** The namespace that Kuryr runs in. */
    namespace: p.dnsLabel.default('openshift-infra'),
    /** A Secret of yours with the keys `kuryr.conf` and `kuryr-cni.conf`. With it, no credential enters the output. */
    configSecret: p.dnsName.optional(),
    /** What the two configuration files are written from. It is required without `configSecret`. */
    openstack: openstack.optional(),
    /** The OpenStack user's password, which the output then holds in clear. It is required without `configSecret`. */
    password: optionText.optional(),
    /** The PEM certificates that the controller trusts for OpenStack's APIs. */
    caCertificate: z.string().optional(),
    /** Adds the CRD of `KuryrNet`, which subnets by namespace need. By default, with `openstack.namespaceSubnets`. */
    createCrd: z.boolean().optional(),
    /** The controller, which turns pods and Services into Neutron ports and load balancers. */
    controller: controller.prefault({}),
    /** The daemon on every node, which plugs pods into their ports. */
    cni: cni.prefault({}),
    /** The OpenShift node image, which brings the standard CNI plugins and the DNS server. */
    node: node.prefault({}),
    /** All the rules of the ClusterRole `kuryrctl`. */
    rules: z.array(p.fragment<PolicyRule>('PolicyRule')).default(defaultRules),
    /** The release's own settings. */
    release,
  })
  .superRefine(
    (props, context) => {
      const refuse = (setting: string, message: string): void =>
        context.addIssue({ code: 'custom', path: [setting], message });
      if (props.configSecret !== undefined) {
        if (props.password !== undefined) refuse('password', 'is not used with configSecret. Remove one of them.');
        return;
      }
      for (const setting of ['openstack', 'password'] as const) {
        if (props[setting] === undefined)
          refuse(setting, 'is missing. Give it, or name a Secret that holds the configuration (configSecret).');
      }
    },
    { when: ({ value }) => isMap(value) },
  );

export interface KuryrProps extends z.input<typeof kuryrProps> {}
export type KuryrConfig = z.output<typeof kuryrProps>;
export type OpenStack = z.output<typeof openstack>;
