import * as z from 'zod';
import { image, props as p, type JsonMap } from '../../../kit';
import { application } from '../../application-props';
import { presetOr, sizing } from '../../presets';
import { MINORS } from './versions';

const size = p.text('a size with a unit, such as "20Gi"', /^\d+(?:\.\d+)?(?:[KMGTPE]i|[kMGTPE])$/);
const cores = z.int().min(1);

function distinct(item: z.ZodString): z.ZodArray<z.ZodString> {
  return z
    .array(item)
    .refine((list) => new Set(list).size === list.length, { params: { expected: 'a list that names nothing twice' } });
}

const nodeGroup = p.group({
  /** The fewest nodes that the autoscaler leaves. A new group starts with this many. */
  minReplicas: p.count,
  /** The most nodes. */
  maxReplicas: p.count,
  /** A KubeVirt instance type, such as `u1.medium`. */
  instanceType: p.dnsName.optional(),
  /** Whole cores. With `memory`, it takes the place of the instance type. */
  cpu: cores.optional(),
  /** The memory of each node. */
  memory: size.optional(),
  /** The disk for images and pods. */
  ephemeralStorage: size,
  /** Each becomes a label `node-role.kubernetes.io/<role>`. */
  roles: distinct(p.labelValue.min(1)).default([]),
  /** The devices that each node gets, such as `nvidia.com/GA102GL_A10`. */
  gpus: z.array(p.labelKey).default([]),
});

const values = {
  /** Values of its chart, laid over the built-in ones. Maps merge, and all else replaces. */
  values: p.fragment<JsonMap>('values of a chart').default({}),
};

const enabled = {
  /** Installs it. */
  enabled: z.boolean().default(false),
};

const always = p.group(values).prefault({});
const optional = p.group({ ...enabled, ...values }).prefault({});
const toggle = p.group(enabled).prefault({});

const addons = p.group({
  /** The pod network. */
  cilium: always,
  /** The cluster's DNS. */
  coredns: always,
  /** cert-manager. */
  certManager: optional,
  /** The Gateway API's CRDs, with support for them in Cilium and cert-manager. */
  gatewayApi: toggle,
  /** An ingress controller. */
  ingressNginx: p
    .group({
      ...enabled,
      /** `Proxied` puts it on the nodes' network, behind the tenant's own controller. */
      exposeMethod: z.enum(['Proxied', 'LoadBalancer']).default('Proxied'),
      /** With `Proxied`, the host names that lead to the nodes with the role `ingress-nginx`. */
      hosts: z
        .array(
          p.text(
            'a host name, which may start with "*."',
            (host) => p.dnsName.safeParse(host.replace(/^\*\./, '')).success,
          ),
        )
        .default([]),
      ...values,
    })
    .prefault({}),
  /** NVIDIA's GPU operator. */
  gpuOperator: optional,
  /** Flux. */
  fluxcd: optional,
  /** Velero. */
  velero: optional,
  /** Agents that send metrics and logs to the tenant's monitoring. */
  monitoringAgents: toggle,
  /** It comes with the monitoring agents. */
  verticalPodAutoscaler: always,
});

const small = p
  .group({
    /** Its size. */
    preset: presetOr('micro'),
    ...sizing,
  })
  .prefault({});

const controlPlane = p.group({
  /** The number of pods. */
  replicas: p.count.default(2),
  /** The API server. */
  apiServer: p
    .group({
      /** Its size. */
      preset: presetOr('large'),
      ...sizing,
    })
    .prefault({}),
  /** The controller manager. */
  controllerManager: small,
  /** The scheduler. */
  scheduler: small,
  /** The server through which the control plane reaches the nodes. */
  konnectivity: small,
});

const imageOnly = {
  /** A whole image reference, or the parts of the pinned image to replace. */
  image,
};

const controller = p.group({ ...imageOnly, ...p.workload }).prefault({});

const deployed = p.group({
  /** A HelmRelease with the cluster's name still manages it, and the add-ons wait for that. */
  helmRelease: z.boolean().default(false),
  /** Earlier machine templates that a MachineSet still uses, so that pruning leaves them. */
  machineTemplates: z
    .array(
      p.group({
        /** Its name. */
        name: p.dnsName,
        /** Its spec, which is written as it is. */
        spec: p.fragment<JsonMap>('the spec of a KubevirtMachineTemplate'),
      }),
    )
    .default([]),
  /** The whole reference of the disk image that the nodes run. By default the pin. Any other image gives a warning. */
  diskImage: z.string().min(1).optional(),
});

export const kubernetesProps = p.group({
  /** The minor version. Changing it replaces the nodes. */
  version: z.enum(MINORS).default('v1.33'),
  /** The host name of the API. By default the cluster's name before the tenant's host. */
  host: p.dnsName.optional(),
  /** The storage class, in the cluster around it, of the volumes that its pods claim. Empty for the chart's default. */
  storageClass: z.union([p.dnsName, z.literal('')]).default('replicated'),
  /** The groups of nodes, by name, in place of the default one. A change to a group's machines replaces its nodes. */
  nodeGroups: p.mapOf(nodeGroup, p.dnsLabel).prefault({
    md0: {
      minReplicas: 0,
      maxReplicas: 10,
      instanceType: 'u1.medium',
      ephemeralStorage: '20Gi',
      roles: ['ingress-nginx'],
    },
  }),
  /** The sizes of your own instance types, by name, which the autoscaler needs to grow a group from nothing. */
  instanceTypes: p
    .mapOf(
      p.group({
        /** Whole cores. */
        cpu: cores,
        /** Its memory. */
        memory: size,
      }),
      p.dnsName,
    )
    .default({}),
  /** The nodes' disk image: a whole reference, or the parts of the pin to replace. Another one replaces every node. */
  diskImage: image,
  /** Registries whose `hosts.toml` is the key `<host>.toml` of your Secret `<name>-patch-containerd`. */
  containerdRegistries: distinct(
    p.text('a host name that can be the key of a Secret, so without a port', /^\w[\w.-]*$/),
  ).default([]),
  /** The control plane, which Kamaji runs as pods. */
  controlPlane: controlPlane.prefault({}),
  /** What Flux installs into the cluster. */
  addons: addons.prefault({}),
  /** The cluster autoscaler. */
  autoscaler: controller,
  /** The cloud controller, which gives the cluster load balancers. */
  cloudController: controller,
  /** The CSI controller, which gives it volumes. */
  csiController: controller,
  /** The Job that destroys the cluster's data when it is removed. */
  deleteHook: p.group(imageOnly).prefault({}),
  /** What runs now. The chart looks it up. */
  deployed: deployed.prefault({}),
  ...application,
});

export interface KubernetesProps extends z.input<typeof kubernetesProps> {}
export type KubernetesConfig = z.output<typeof kubernetesProps>;
export type NodeGroupConfig = z.output<typeof nodeGroup>;
