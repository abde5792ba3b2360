/** Asking the cluster, before anything is changed, whether it is what the manifests say. */
import { typeOf, type KubeObject } from '../../kube/object';
import { CRD } from '../../kube/well-known';
import { applyOptions, printOptions, type Leaving, type Setting } from './helm-steps';
import { asOperand, kubectlName, sh, stop, type Step } from './shell';

const ACCEPT_DRIFT = 'ACCEPT_DRIFT';

export function checkLiveState(
  releases: readonly Leaving[],
  synthesized: readonly KubeObject[],
  setting: Setting,
): Step {
  const advice = `The cluster differs from Helm's manifest, and the handover would undo what is shown above. Put it into the release's values and the program, or run this again with ${ACCEPT_DRIFT}=yes.`;
  const compared = releases.filter(({ adopted }) => adopted.length > 0);
  return {
    title: 'Ask the server what would change, and stop if it is anything',
    notes: ['Such as a replica count that was set by hand, or a CRD that is newer in the cluster.'],
    commands: [
      ...compared.flatMap((leaving) => [
        sh`manifest=$(helm get manifest ${leaving.release.name} -n ${leaving.release.storageNamespace})`,
        sh`objects=$(printf '%s\n' "$manifest" | ${setting.groundwork} handover - ${printOptions(leaving)})`,
        // kubectl diff exits with 1 for a difference, and with more if it fails.
        sh`printf '%s\n' "$objects" | kubectl diff ${applyOptions(setting.tool)} -f - || case $?,$(printenv ${ACCEPT_DRIFT} || :) in` +
          ` 1,yes) ;; 1,*) ${stop(advice)} ;; *) false ;; esac`,
      ]),
      ...checkCrds(
        synthesized.filter((object) => typeOf(object) === CRD),
        setting,
      ),
    ],
  };
}

/** Helm never upgrades what is in a chart's `crds/`, so people do that by other means. */
function checkCrds(crds: readonly KubeObject[], { groundwork, synthesized }: Setting): string[] {
  if (crds.length === 0) return [];
  if (synthesized === undefined)
    return [stop('The CRDs cannot be compared. Run groundwork handover again with a file or a folder.')];
  return [
    sh`crds=$(kubectl get ${crds.flatMap(kubectlName)} --ignore-not-found -o json)`,
    sh`[ -z "$crds" ] || printf '%s\n' "$crds" | ${groundwork} handover - ${asOperand(synthesized)} --check-crds`,
  ];
}
