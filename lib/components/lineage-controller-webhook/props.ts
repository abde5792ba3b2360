import * as z from 'zod';
import * as p from '../../core/props';
import { SYSTEM_NAMESPACE } from '../common/cozystack';
import { imageChoice } from '../common/image-choice';

export const lineageControllerWebhookProps = p.group({
  /** The namespace that the webhook runs in. It needs the label `cozystack.io/system: "true"`. */
  namespace: p.dnsLabel.default(SYSTEM_NAMESPACE),
  /** A whole image reference, or the parts of the pinned image to replace. */
  image: imageChoice,
  /** Logs at the debug level. */
  debug: z.boolean().default(false),
  /** Each pod talks to the API server of its own node. By default on, unless the control plane is hosted. */
  localApiServer: z.boolean().optional(),
  /** Labels that a node must have. By default the cluster's control-plane label; `{}` selects every node. */
  nodeSelector: p.labels.optional(),
});

export interface LineageControllerWebhookProps extends z.input<typeof lineageControllerWebhookProps> {}
export type LineageControllerWebhookConfig = z.output<typeof lineageControllerWebhookProps>;
