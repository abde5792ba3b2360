import * as z from 'zod';
import { deepCopy } from '../kube/json';
import { duration } from './delivery-props';
import { dnsLabel, dnsName, group, text } from './props';

const substitute = group({
  /** The names that Flux is to fill wherever the objects say `${NAME}`. Any other `${...}` stays as it is. */
  variables: z.array(text('the name of a variable, such as "SECRET_DOMAIN"', /^[A-Za-z_]\w*$/)).readonly(),
  /** The Secrets with the values, in the namespace of the Kustomizations. A later one wins. */
  secrets: z.array(dnsName).readonly().optional(),
  /** ConfigMaps with more values, over which the Secrets win. */
  configMaps: z.array(dnsName).readonly().optional(),
});

export type Substitute = z.output<typeof substitute>;

/** How the release is named and delivered. */
export const release = group({
  /** The name of its folder, and of its Kustomization or Application. By default the ids below the cluster. */
  name: dnsLabel.optional(),
  /** Whether Flux or Argo CD deletes what leaves the release. By default as the cluster's `delivery` says. */
  prune: z.boolean().optional(),
  /** Leaves its running objects as they are: no tool applies it, and no other release waits for it. */
  suspend: z.boolean().optional(),
  /** How long Flux or `apply.sh` waits for it to become ready. */
  timeout: duration.optional(),
  /** How often Flux corrects its drift. */
  interval: duration.optional(),
  /** The ServiceAccount, in the namespace of the Kustomizations, whose rights Flux applies it with. */
  serviceAccount: dnsName.optional(),
  /** Releases of one group share a Kustomization or an Application of that name. Each keeps its folder. */
  group: dnsLabel.optional(),
  /** Variables whose values stay in the cluster, for Flux to fill in. */
  substitute: substitute.optional(),
}).optional();

export interface ReleaseDeliveryProps extends NonNullable<z.input<typeof release>> {}
export type ReleaseSettings = NonNullable<z.output<typeof release>>;

/** What a release hands down to those that it is made of, such as its steps. */
export function handedDown(settings: ReleaseSettings): ReleaseSettings {
  return deepCopy({ ...settings, name: undefined, group: undefined });
}
