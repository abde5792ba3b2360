import { posix } from 'node:path';
import type { ArgoCdDelivery, Delivered, FluxDelivery } from '../../core/delivery-props';
import type { JsonMap } from '../../kube/json';
import type { KubeObject } from '../../kube/object';
import type { Unit } from '../../synth/delivery/units';

/** The fields of a kustomization.yaml. */
export interface Overlay {
  readonly resources: readonly string[];
  readonly patches?: readonly JsonMap[];
}

/** What a GitOps tool needs beside the releases. */
export interface Entry {
  /** The object that the user applies once. It points at the tool's folder. */
  readonly root: KubeObject;
  /** The objects that deliver the releases, by name. A release without one is itself a part of the tool's folder. */
  readonly children: ReadonlyMap<string, KubeObject | undefined>;
  /** What a child builds where that is not one release's folder, by its path in the cluster's folder. */
  readonly overlays: ReadonlyMap<string, Overlay>;
  /** The text of patches for the tool's own settings, by their names in its folder. No tool applies them. */
  readonly patches?: ReadonlyMap<string, string>;
}

/**
 * No release's name has an underscore. Each tool has a folder of its own, so that one which a cluster has left finds
 * its path gone and stops; in a shared folder it would find its objects gone, and prune every release.
 */
export function entryFolder({ tool }: FluxDelivery | ArgoCdDelivery): string {
  return `_${tool}`;
}

/** Where one of a cluster's folders is in the repository. */
export function repositoryPath(cluster: Delivered, { path }: FluxDelivery | ArgoCdDelivery, folder: string): string {
  return posix.join(path, cluster.name, folder);
}

/** The folder that builds to a unit's objects. */
export function unitFolder(delivery: FluxDelivery | ArgoCdDelivery, { name, isGroup }: Unit): string {
  return isGroup ? `${entryFolder(delivery)}/groups/${name}` : name;
}

/** A folder that builds to what some others of the cluster's do. */
export function overlayOf(folder: string, bases: readonly string[], patches?: readonly JsonMap[]): [string, Overlay] {
  return [folder, { resources: bases.map((base) => posix.relative(`/${folder}`, `/${base}`)), patches }];
}

export function groupOverlays(delivery: FluxDelivery | ArgoCdDelivery, units: readonly Unit[]): [string, Overlay][] {
  const namesIn = ({ releases }: Unit): string[] => releases.map(({ name }) => name);
  return units.filter(({ isGroup }) => isGroup).map((unit) => overlayOf(unitFolder(delivery, unit), namesIn(unit)));
}
