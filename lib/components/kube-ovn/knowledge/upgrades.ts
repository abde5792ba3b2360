import { when } from '../../../kube/json';
import { reaches, type Program } from '../../../review/diff/program';

export function controllerUpgrade(old: Program, current: Program): string[] {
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

export function centralUpgrade(old: Program, current: Program): string[] {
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
