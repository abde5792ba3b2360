import * as z from 'zod';
import { image, props as p, release } from '../../../kit';
import { SYSTEM_NAMESPACE } from '../../system';

export const cozyProxyProps = p.group({
  /** The namespace that the proxy runs in. */
  namespace: p.dnsLabel.default(SYSTEM_NAMESPACE),
  /** The pods' label `app`, which is the selector. */
  name: p.labelValue.min(1).default('cozy-proxy'),
  /** The name of every object. */
  fullName: p.dnsName.default('cozy-proxy'),
  /** A whole image reference, or the parts of the pinned image to replace. */
  image,
  /** When the image is pulled. */
  pullPolicy: p.pullPolicy.default('IfNotPresent'),
  /** Runs the pods in their node's network, whose rules they manage. */
  hostNetwork: z.boolean().default(true),
  /** Creates the service account and its role. Without it, an account named `fullName` must come from elsewhere. */
  rbac: z.boolean().default(true),
  /** More labels for the pods. They cannot replace `app`. */
  podLabels: p.labels.default({}),
  /** Annotations of the pods. */
  podAnnotations: p.annotations.default({}),
  ...p.workload,
  /** The release's own settings. */
  release,
});

export interface CozyProxyProps extends z.input<typeof cozyProxyProps> {}
export type CozyProxyConfig = z.output<typeof cozyProxyProps>;
