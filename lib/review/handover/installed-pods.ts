/**
 * A repository does not show all of what Helm installed: Flux appends an OCI artifact's digest to the chart's version,
 * a range may have resolved otherwise, and a `lookup` finds things. So the script asks Helm, before it changes anything.
 */
import type { Problem } from '../../kube/errors';
import { formatPath } from '../../kube/field-path';
import { when } from '../../kube/json';
import { describeObject, identityOf, type KubeObject } from '../../kube/object';
import { asStored, compare } from '../diff/comparison';
import { abridge } from '../diff/lists';
import { rollsPods, templateChanges } from '../diff/restarts';
import { asComparable, placeIn } from './adoption';
import type { Leaving, Setting } from './helm-steps';
import { asOperand, sh, stop, type Step } from './shell';

const ACCEPT_RESTARTS = 'ACCEPT_RESTARTS';
const MAX_FIELDS = 4;

export function checkInstalledPods(releases: readonly Leaving[], { groundwork, synthesized }: Setting): Step[] {
  const withPods = releases.filter(({ adopted }) => adopted.some(rollsPods));
  const advice = `The switch would restart the pods above. Match their fields in the program, or run this again with ${ACCEPT_RESTARTS}=yes.`;
  const commands =
    synthesized === undefined
      ? [stop('The pods cannot be compared. Run groundwork handover again with a folder.')]
      : [
          'restarts=no',
          ...withPods.flatMap(({ release: { name, namespace, storageNamespace } }) => [
            sh`manifest=$(helm get manifest ${name} -n ${storageNamespace})`,
            sh`printf '%s\n' "$manifest" | ${groundwork} handover - ${asOperand(synthesized)} --check-pods -n ${namespace} || restarts=yes`,
          ]),
          `[ "$restarts" = no ] || [ "$(printenv ${ACCEPT_RESTARTS} || :)" = yes ] || { ${stop(advice)}; }`,
        ];
  return when(withPods.length > 0, {
    title: 'Compare the pods with what Helm installed, and stop if any would restart',
    notes: ["Such as those with a label that holds an OCI artifact's digest, which the repository does not show."],
    commands,
  });
}

/** The workloads of Helm's manifest whose pods the synthesized objects would replace. No value is shown. */
export function restartsAmong(
  manifest: readonly KubeObject[],
  namespace: string,
  synthesized: readonly KubeObject[],
): Problem[] {
  const installed = placeIn(namespace, manifest.filter(rollsPods), synthesized).map(asStored);
  const identities = new Set(installed.map(identityOf));
  const successors = synthesized.filter((object) => identities.has(identityOf(object)));
  return compare(asComparable(installed, successors), successors).changed.flatMap((pair) => {
    // Flux has yet to fill the variables.
    const fields = templateChanges(pair).filter(({ after }) => !/\$[${]/.test(JSON.stringify(after ?? null)));
    const message = `its pods would restart for ${abridge(
      fields.map(({ path }) => formatPath(path)),
      MAX_FIELDS,
    )}.`;
    return when(fields.length > 0, { where: describeObject(pair.after), message });
  });
}
