import { Release, type Capability } from '../../kit';

/**
 * A release inside Cilium's, for objects that need something which itself needs the pod network. In Cilium's own
 * release they would wait for it, and it for them.
 */
export function laterRelease(cilium: Release, id: string, ...requires: Capability[]): Release {
  const name = `${cilium.releaseName}-${id}`;
  const release = new Release(cilium, id, { name, requires }).dependsOn(cilium);
  release.declare({ partOf: cilium.releaseName });
  return release;
}
