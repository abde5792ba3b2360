import * as z from 'zod';
import { image, props as p, release } from '../../../kit';
import { SYSTEM_NAMESPACE } from '../../system';

export const lineageControllerWebhookProps = p.group({
  /** The namespace that the webhook runs in. It needs the label `cozystack.io/system: "true"`. */
  namespace: p.dnsLabel.default(SYSTEM_NAMESPACE),
  /** A whole image reference, or the parts of the pinned image to replace. */
  image,
  /** Logs at the debug level. */
  debug: z.boolean().default(false),
  /** Each pod talks to the API server of its own node. By default on, unless the control plane is hosted. */
  localApiServer: z.boolean().optional(),
  ...p.workload,
  /** Labels that a node must have. By default the cluster's control-plane label; `{}` selects every node. */
  nodeSelector: p.labels.optional(),
  /** The release's own settings. */
  release,
});

export interface LineageControllerWebhookProps extends z.input<typeof lineageControllerWebhookProps> {}
export type LineageControllerWebhookConfig = z.output<typeof lineageControllerWebhookProps>;
