import * as z from 'zod';
import { image, props as p, release } from '../../../kit';
import { KUBE_OVN_NAMESPACE } from '../../system';

/** The Deployment that the program watches unless a flag names another. */
export const OVN_CENTRAL = 'ovn-central';

export const kubeOvnPlungerProps = p.group({
  /** The namespace of Kube-OVN, which the plunger runs in too. */
  namespace: p.dnsLabel.default(KUBE_OVN_NAMESPACE),
  /** A whole image reference, or the parts of the pinned image to replace. */
  image,
  /** The name of the Deployment that runs OVN's databases. */
  ovnCentralName: p.dnsName.default(OVN_CENTRAL),
  /** Lets it list and watch Deployments and pods in all namespaces, which the pinned program must and its chart omits. */
  clusterWideRead: z.boolean().optional(),
  /** Logs at the debug level. */
  debug: z.boolean().default(false),
  ...p.workload,
  /** The release's own settings. */
  release,
});

export interface KubeOvnPlungerProps extends z.input<typeof kubeOvnPlungerProps> {}
export type KubeOvnPlungerConfig = z.output<typeof kubeOvnPlungerProps>;
