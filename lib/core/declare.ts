/** Declarations that are functions, since a new member of `Release` could clash with one of a user's subclass. */
import type { Capability } from '../kube/ecosystem/products';
import { formatImage, type Image } from '../kube/image';
import type { NamespaceUse } from './declarations';
import { resolveImage } from './image-policy';
import type { ImageChoice } from './image-props';
import type { Release } from './release';

/** The reference that a release pulls: the pin, then the cluster's override, the `image` prop, and the mirror. */
export function imageFor(release: Release, pin: Image, choice?: ImageChoice): string {
  const reference = formatImage(resolveImage(release.cluster.facts.images, pin, choice));
  release._declared.resolvedImages.push(reference);
  return reference;
}

/** Declares that a release uses a namespace. */
export function useNamespace(release: Release, use: NamespaceUse): void {
  release._declared.namespaces.push(use);
}

/** Declares how a conflict with what provides a capability can be settled without removing either. */
export function reconcilesWith(release: Release, capability: Capability, how: string): void {
  release._declared.reconciliations.push({ capability, how });
}

/** Declares what must be ready before a release is applied, where the cluster's own releases provide it. */
export function follows(release: Release, ...capabilities: Capability[]): void {
  release._declared.follows.push(...capabilities);
}

/** Declares that a chart or an operator makes pods for a release, and that they need the default StorageClass. */
export function claimsVolumes(release: Release): void {
  release._declared.claimsVolumes = true;
}
