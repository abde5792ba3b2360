/** Leaving the Helm controller that k3s and RKE2 ship. It uninstalls a release from its HelmChart's finalizer. */
import { K3S_UNMANAGED } from '../../kube/helm-release';
import type { Named } from './release';
import { sh, type Step } from './shell';

const HELM_CHARTS = 'helmcharts.helm.cattle.io';

export function releaseFromK3s({ namespace, name }: Named): Step {
  const named = [HELM_CHARTS, name, '-n', namespace];
  return {
    title: 'Make k3s leave the HelmChart alone, so that deleting it uninstalls nothing',
    notes: [
      `Let the Job helm-install-${name} end, if it runs.`,
      'If the HelmChart comes from /var/lib/rancher/*/server/manifests, first remove its file on every server. That deletes nothing.',
      'For a chart that k3s ships, put an empty FILE.skip beside its file instead. Do not use --disable yet: it uninstalls.',
    ],
    commands: [
      sh`kubectl annotate --overwrite ${named} ${`${K3S_UNMANAGED}=true`}`,
      // In this order: the controller restores the finalizer of a chart that it manages, and never lifts another's.
      sh`kubectl patch ${named} --type=merge -p '{"metadata":{"finalizers":null}}'`,
    ],
  };
}

export function removeHelmChart({ namespace, name }: Named): Step {
  const named = [HELM_CHARTS, name, '-n', namespace];
  return {
    title: 'Remove the HelmChart while it has no finalizer',
    notes: ['Take it out of whatever applies it, or k3s installs the chart again. Its HelmChartConfig can go too.'],
    commands: [
      sh`finalizers=$(kubectl get ${named} -o 'jsonpath={.metadata.finalizers}')`,
      sh`if [ -z "$finalizers" ]; then kubectl delete ${named}; else echo 'k3s manages it again. Start again.' >&2; false; fi`,
    ],
  };
}

/** Commands that fail if a HelmChart manages a release, which its manifest does not show. Most clusters lack the kind. */
export function refuseHelmChart(release: string): string[] {
  const advice = `A HelmChart of k3s has this release's name. Run groundwork handover again with --helm-chart ${release}.`;
  return [
    sh`charts=$(kubectl get ${HELM_CHARTS} -A --field-selector ${`metadata.name=${release}`} -o name 2>/dev/null) || charts=`,
    sh`if [ -n "$charts" ]; then echo ${advice} >&2; false; fi`,
  ];
}
