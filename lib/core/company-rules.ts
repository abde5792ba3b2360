/** What a cluster asks of all its objects, whoever makes them. */
import * as z from 'zod';
import type { KubeObject } from '../kube/object';
import { annotations, dnsName, group, labels, tolerations } from './props';

const podDefaults = group({
  /** For a pod that states no priority. */
  priorityClassName: dnsName.optional(),
  /** For a pod that has none, and whose service account has none either. */
  imagePullSecrets: z
    .array(
      group({
        /** The name of a Secret in the pod's namespace. */
        name: dnsName,
      }),
    )
    .optional(),
  /** For a pod that has none. */
  tolerations: tolerations.optional(),
  /** For a pod that does not say where it runs. Never for a DaemonSet. */
  nodeSelector: labels.optional(),
});

export const companyRules = {
  /** Labels for every object, but for no selector or pod template. An object's own value wins. */
  labels: labels.default({}),
  /** Annotations for every object, likewise. */
  annotations: annotations.default({}),
  /** Fills what a pod leaves unset. Changing it restarts the pods that it reaches. */
  podDefaults: podDefaults.prefault({}),
};

export type PodDefaults = z.output<typeof podDefaults>;

/** The release that holds an object. Flux's and Argo CD's own are in `_flux` and `_argo-cd`. */
export interface TransformedRelease {
  /** The name of its folder. */
  readonly name: string;
}

/** Edits an object in place. */
export type Transform<T = KubeObject> = (object: T, release: TransformedRelease) => void;
