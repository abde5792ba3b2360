import * as z from 'zod';
import { image, props as p, release } from '../../../kit';

export const cozystackApiProps = p.group({
  /** A whole image reference, or the parts of the pinned image to replace. */
  image,
  /**
   * Runs a DaemonSet whose pods each talk to the API server of their own node, and otherwise a Deployment. By default
   * on, unless the control plane is hosted.
   */
  localApiServer: z.boolean().optional(),
  ...p.workload,
  /** Labels that a node of the DaemonSet must have. By default the cluster's control-plane label. */
  nodeSelector: p.labels.optional(),
  /** The number of pods of the Deployment. */
  replicas: p.count.default(2),
  /** Publishes the Kubernetes API through an Ingress that passes TLS on. */
  ingress: p
    .group({
      /** The host name, such as `api.example.org`. */
      host: p.dnsName,
      /** The IngressClass, which is named after the namespace of the tenant that runs the controller. */
      className: p.dnsName.default('tenant-root'),
    })
    .optional(),
  /** The release's own settings. */
  release,
});

export interface CozystackApiProps extends z.input<typeof cozystackApiProps> {}
export type CozystackApiConfig = z.output<typeof cozystackApiProps>;
