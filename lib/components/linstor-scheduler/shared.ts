import { env, secretReferences, unlessEmpty, type Labels, type Metadata } from '../../kit';
import type { EnvVar, EnvVarSource, PodSpec } from '../../kube/k8s';
import type { LinstorSchedulerConfig } from './props';

/** What the scheduler and its webhook have in common. */
export interface Shared {
  readonly config: LinstorSchedulerConfig;
  /** That of the scheduler's own objects. */
  readonly metadata: Metadata;
  readonly selector: Labels;
  readonly account: { name: string; namespace: string };
  readonly extenderImage: string;
}

export function controllerUrl(namespace: string): string {
  return `https://linstor-controller.${namespace}.svc:3371`;
}

/** Tells a LINSTOR client where the controller is, and how to prove itself. */
export function clientEnv({ endpoint, namespace, clientSecret }: LinstorSchedulerConfig): EnvVar[] {
  const part = (key: string): EnvVarSource | undefined =>
    clientSecret ? { secretKeyRef: { name: clientSecret, key } } : undefined;
  return env({
    LS_CONTROLLERS: endpoint ?? controllerUrl(namespace),
    LS_USER_CERTIFICATE: part('tls.crt'),
    LS_USER_KEY: part('tls.key'),
    LS_ROOT_CA: part('ca.crt'),
  });
}

export function podBasics({ config, account }: Shared): Omit<PodSpec, 'containers'> {
  return {
    serviceAccountName: account.name,
    imagePullSecrets: secretReferences(config.pullSecrets),
    nodeSelector: unlessEmpty(config.nodeSelector),
    affinity: unlessEmpty(config.affinity),
    tolerations: unlessEmpty(config.tolerations),
  };
}
