/** Leaving the installer of Cozystack v0.41, which applies the platform's HelmReleases every minute. */
import type { InstalledRelease, Step } from '../review/handover';

export const COZYSTACK_OPTIONS = {
  '--cozystack': "Cozystack v0.41's installer applies the HelmRelease (default in cozy-* namespaces)",
  '--no-cozystack': 'it does not',
};

/** The step that stops the installer, if it applies a release's HelmRelease. */
export function stopInstaller({ helmRelease }: InstalledRelease, stated: boolean | undefined): Step | undefined {
  if (!(stated ?? helmRelease?.namespace.startsWith('cozy-'))) return undefined;
  return {
    title: "Stop Cozystack's installer, which re-applies and resumes HelmReleases",
    notes: [`Leave it stopped, or add ${helmRelease?.name ?? ''} to bundle-disable before it runs again.`],
    commands: [
      'kubectl scale deployment cozystack -n cozy-system --replicas=0',
      'kubectl wait pods -n cozy-system -l app=cozystack --for=delete --timeout=5m',
    ],
  };
}
