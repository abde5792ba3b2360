import { when } from '../../kube/json';
import type { Named } from './release';
import { sh, type Step } from './shell';

const HELM_RELEASES = 'helmreleases.helm.toolkit.fluxcd.io';

export function suspend({ namespace, name }: Named): Step {
  // kustomize-controller reverts what a manager named kubectl has set, but not this one.
  const patch = ['--type=merge', '--field-manager=flux-client-side-apply', '-p', '{"spec":{"suspend":true}}'];
  return {
    title: 'Suspend the HelmRelease, so that deleting it uninstalls nothing',
    notes: ['If it comes from Git, commit spec.suspend: true there first. Let a running upgrade end.'],
    commands: [sh`kubectl patch ${HELM_RELEASES} ${name} -n ${namespace} ${patch}`],
  };
}

export function removeHelmRelease({ namespace, name }: Named, byHand: boolean): Step {
  const named = [HELM_RELEASES, name, '-n', namespace];
  return {
    title: 'Remove the HelmRelease while it is suspended',
    notes: [
      'Take it out of whatever applies it, and out of the dependsOn of other HelmReleases, which would wait for ever.',
      ...when(!byHand, 'Do that in the commit of the next step.'),
    ],
    commands: when(
      byHand,
      sh`suspended=$(kubectl get ${named} -o 'jsonpath={.spec.suspend}')`,
      sh`if [ "$suspended" = true ]; then kubectl delete ${named}; else echo 'It has been resumed. Start again.' >&2; false; fi`,
    ),
  };
}
