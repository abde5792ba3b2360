/** What the pods of both operators have in common. */
import { imageFor, secretReferences, unlessEmpty, type Image, type Release } from '../../kit';
import type { Container, ContainerPort, PodSpec } from '../../kube/k8s';
import type { Settings } from './settings';

type Config = Omit<Settings['proxy'], 'enabled'>;

export function container(
  release: Release,
  name: string,
  pin: Image,
  config: Config,
  ports?: ContainerPort[],
): Container {
  return {
    name,
    image: imageFor(release, pin, config.image),
    imagePullPolicy: config.pullPolicy,
    args: unlessEmpty(config.args),
    ports,
    livenessProbe: unlessEmpty(config.livenessProbe),
    readinessProbe: unlessEmpty(config.readinessProbe),
    resources: unlessEmpty(config.resources),
    securityContext: unlessEmpty(config.securityContext),
  };
}

export function pod(settings: Settings, serviceAccountName: string): Omit<PodSpec, 'containers'> {
  return {
    serviceAccountName,
    imagePullSecrets: secretReferences(settings.pullSecrets),
    terminationGracePeriodSeconds: 10,
    nodeSelector: unlessEmpty(settings.nodeSelector),
    affinity: unlessEmpty(settings.affinity),
    tolerations: unlessEmpty(settings.tolerations),
  };
}
