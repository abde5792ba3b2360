/** What another release of Kruise or Kube-OVN takes away, though no line of the manifests says so. */
import { parseGates } from '../../../kube/feature-gates';
import { listAt, textAt } from '../../../kube/fields';
import { parseImage } from '../../../kube/image';
import { when } from '../../../kube/json';
import { podTemplateOf, type KubeObject } from '../../../kube/object';
import { Version } from '../../../kube/version';
import type { Finding, Risk } from './risk';

/** A workload's main container. */
interface Program {
  readonly version: Version;
  readonly flag: (name: string) => string | undefined;
  readonly variable: (name: string) => string | undefined;
}

/** By the name of the Deployment. Each gets the program before and after a change of version. */
const PROGRAMS = new Map([
  ['kruise-controller-manager', kruise],
  ['kube-ovn-controller', kubeOvnController],
  ['ovn-central', ovnCentral],
]);

export const upgradeLosses: Risk = {
  id: 'upgrade',
  title: 'What a new version changes',
  advice: ["The component's page in the manual has the steps for each upgrade."],
  find: ({ changed }) =>
    changed.flatMap(({ before, after }) => {
      const losses = after.kind === 'Deployment' ? PROGRAMS.get(after.metadata.name) : undefined;
      const [old, current] = losses ? [before, after].map(programOf) : [];
      if (!losses || !old || !current || old.version.toString() === current.version.toString()) return [];
      return losses(old, current).map((message): Finding => [after, message]);
    }),
};

/** Nothing unless the image's tag names a version. */
function programOf(workload: KubeObject): Program | undefined {
  const [container] = listAt(podTemplateOf(workload), 'spec', 'containers');
  const version = Version.parse(parseImage(textAt(container, 'image') ?? '')?.tag ?? '');
  const args = listAt(container, 'args').map(String);
  const variables = listAt(container, 'env');
  return (
    version && {
      version,
      flag: (name) => args.findLast((word) => word.startsWith(`--${name}=`))?.slice(name.length + 3),
      variable: (name) =>
        textAt(
          variables.findLast((entry) => textAt(entry, 'name') === name),
          'value',
        ),
    }
  );
}

function reaches(old: Program, current: Program, major: number, minor: number, patch?: number): boolean {
  return !old.version.atLeast(major, minor, patch) && current.version.atLeast(major, minor, patch);
}

function kruise(old: Program, current: Program): string[] {
  const gatesOf = ({ flag }: Program): Map<string, boolean> => parseGates(flag('feature-gates') ?? '');
  const [before, after] = [gatesOf(old), gatesOf(current)];
  const wasProtected = before.get('ResourcesDeletionProtection') ?? before.get('AllAlpha') ?? true;
  const isProtected = after.get('ResourcesDeletionProtection') ?? after.get('AllBeta') ?? false;
  const crosses = reaches(old, current, 1, 8);
  return [
    ...when(
      crosses && wasProtected && !isProtected,
      'Kruise 1.8 turns deletion protection off, so objects labelled policy.kruise.io/delete-protection can be deleted. ' +
        'To keep it, turn the gate ResourcesDeletionProtection on',
    ),
    ...when(
      crosses && (after.has('AllAlpha') || after.has('AllBeta')),
      'six gates move from alpha to beta, so AllBeta now sets them and AllAlpha does not',
    ),
    ...when(crosses, "whoever holds the role view, edit or admin gains rights on Kruise's kinds"),
    ...when(crosses, "an Advanced StatefulSet's partition now counts the pods that are not updated"),
    ...when(reaches(old, current, 1, 8, 3), "a PodProbeMarker's TCP probe may no longer name a host"),
  ];
}

function kubeOvnController(old: Program, current: Program): string[] {
  const rotation = 'KUBE_OVN_TLS_ROTATION_INTERVAL';
  const renews = ({ variable }: Program): boolean => ![undefined, '0'].includes(variable(rotation));
  const crosses = reaches(old, current, 1, 16);
  return [
    ...when(
      current.variable('ENABLE_SSL') === 'true' && renews(old) && current.variable(rotation) === undefined,
      'the controller no longer renews the Secret kube-ovn-tls',
    ),
    ...when(
      crosses && old.version.atLeast(1, 15, 21),
      "a VpcEgressGateway's bandwidth must again be a whole number of Mbit/s. Rewrite a quantity such as 100M first",
    ),
    ...when(
      crosses,
      "the CRDs of Kube-OVN 1.16 lack most enums, bounds and rules, such as those on a Subnet's protocol",
    ),
  ];
}

function ovnCentral(old: Program, current: Program): string[] {
  const limits = ['TLS_MIN_VERSION', 'TLS_MAX_VERSION', 'TLS_CIPHER_SUITES'];
  return [
    ...when(
      current.variable('OVN_VERSION_COMPATIBILITY') === '',
      `nothing keeps OVN compatible with nodes that still run ${old.version.toString()}. ` +
        'Set upgradeFrom to that version, which also adds the upgrade Jobs',
    ),
    ...when(
      limits.some((name) => old.variable(name) && current.variable(name) === undefined),
      'the limits on TLS versions and cipher suites go',
    ),
  ];
}
