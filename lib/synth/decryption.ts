/** Whether the cluster's tool can decrypt what is encrypted. Synthesis itself never does. */
import type { Delivery } from '../core/delivery-props';
import type { Problem } from '../kube/errors';
import { describeObject } from '../kube/object';
import { isEncrypted } from '../kube/sops';
import type { PlainCluster } from './model';

const REWRITTEN =
  'is encrypted with SOPS, whose MAC would not survive being written anew. Give its file to a YamlFiles, which delivers it as it is.';

export function decryptionProblems({ facts, releases }: PlainCluster): Problem[] {
  const obstacle = obstacleIn(facts.delivery);
  return releases.flatMap(({ objects }) =>
    objects.flatMap(({ json, encrypted, locate, place }) => {
      const message = encrypted ? obstacle : isEncrypted(json) && REWRITTEN;
      return message ? { where: locate?.([]) ?? place, message: `${describeObject(json)} ${message}` } : [];
    }),
  );
}

function obstacleIn(delivery: Delivery): string | undefined {
  if (delivery.tool === 'argo-cd') {
    return 'is encrypted with SOPS, which Argo CD cannot decrypt. Use a SealedSecret or an ExternalSecret, or deliver with Flux or kubectl.';
  }
  if (delivery.tool === 'kubectl' || delivery.decryption) return undefined;
  return "is encrypted with SOPS, and Flux has no key for it. Add decryption: { secret: 'sops-age' } to the cluster's delivery.";
}
