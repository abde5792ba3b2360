import * as z from 'zod';
import { absolutePath, group, labelValue, port } from './props';

/** How a distribution differs from plain kubeadm. Components read these, and never the distribution's name. */
const traits = group({
  /** What messages call the distribution. */
  name: z.string().min(1),
  /** Where every node reaches the API server through a proxy of its own, if the distribution runs one. */
  localApiServer: group({
    /** Host name or address. */
    host: z.string().min(1),
    /** TCP port. */
    port,
  }).optional(),
  /** The host mounts cgroup v2 itself, so that pods must not. */
  mountsCgroups: z.boolean().default(false),
  /** Only paths under `/var` and `/run` can be written on the host. */
  readOnlyRoot: z.boolean().default(false),
  /** Pods may build and load kernel modules. Otherwise the host image brings them. */
  podsLoadModules: z.boolean().default(true),
  /** A namespace without a Pod Security label is held to the `baseline` level. */
  enforcesBaseline: z.boolean().default(false),
  /** The value of the label `node-role.kubernetes.io/control-plane`. */
  controlPlaneLabelValue: labelValue.default(''),
  /** The folder that holds `containerd/containerd.sock`, where that is not `/var/run`. */
  runtimeFolder: absolutePath.optional(),
  /** The control plane runs on nodes of the cluster. */
  hasControlPlaneNodes: z.boolean().default(true),
  /** The provider brings the pod network. */
  bringsNetwork: z.boolean().default(false),
});

/** A distribution of your own, described by how it differs from kubeadm. */
export interface DistributionTraits extends z.input<typeof traits> {}
export type Traits = z.output<typeof traits>;

export const DISTRIBUTIONS = ['talos', 'kubeadm', 'k3s', 'rke2', 'hosted'] as const;
export type Distribution = (typeof DISTRIBUTIONS)[number];

const RANCHER = { controlPlaneLabelValue: 'true', runtimeFolder: '/run/k3s' };
const KNOWN: Record<Distribution, Omit<DistributionTraits, 'name'>> = {
  talos: {
    localApiServer: { host: 'localhost', port: 7445 },
    mountsCgroups: true,
    readOnlyRoot: true,
    podsLoadModules: false,
    enforcesBaseline: true,
  },
  kubeadm: {},
  k3s: RANCHER,
  rke2: RANCHER,
  hosted: { hasControlPlaneNodes: false, bringsNetwork: true },
};

export const distribution = z
  .union([z.enum(DISTRIBUTIONS), traits])
  .transform((given): Traits => (typeof given === 'string' ? traits.parse({ name: given, ...KNOWN[given] }) : given));

export const CONTROL_PLANE_LABEL = 'node-role.kubernetes.io/control-plane';
