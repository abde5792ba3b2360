import * as z from 'zod';
import { image, props as p, release } from '../../../kit';
import { KUBE_OVN_NAMESPACE } from '../../system';

const route = p.group({
  /** The destination. Without one it is the default route. */
  dst: p.cidr.optional(),
  /** The next hop. */
  gw: p.ipAddress.optional(),
});

export const kubeOvnWebhookProps = p.group({
  /** The namespace that the webhook runs in. It needs the label `cozystack.io/system: "true"`. */
  namespace: p.dnsLabel.default(KUBE_OVN_NAMESPACE),
  /** A whole image reference, or the parts of the pinned image to replace. */
  image,
  /** Turns port security on for pods whose namespace does not say otherwise. */
  portSecurity: z.boolean().default(true),
  /** The routes of pods whose namespace states none: a list, or the JSON text of `ovn.kubernetes.io/routes`. */
  routes: z
    .union([z.string(), z.array(route).transform((list) => (list.length > 0 ? JSON.stringify(list) : ''))])
    .default(''),
  ...p.workload,
  /** The release's own settings. */
  release,
});

export interface KubeOvnWebhookProps extends z.input<typeof kubeOvnWebhookProps> {}
export type KubeOvnWebhookConfig = z.output<typeof kubeOvnWebhookProps>;
