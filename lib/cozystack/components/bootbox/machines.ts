import type { Construct } from 'constructs';
import { custom, unlessEmpty, type SettingProblem } from '../../../kit';
import type { Machine } from './props';

/** Smee runs there, from the platform's release `bootbox`. */
const SMEE_NAMESPACE = 'cozy-bootbox';

/** Tells Smee what to answer a machine over DHCP. */
export function hardware(scope: Construct, machine: Machine, script: string): void {
  const { hostname, ip, arch, leaseTime, uefi, nameServers, timeServers } = machine;
  const interfaces = machine.mac.map((mac) => ({
    dhcp: {
      hostname,
      mac: mac.toLowerCase(),
      ip,
      arch: unlessEmpty(arch),
      lease_time: leaseTime || undefined,
      uefi: uefi || undefined,
      name_servers: unlessEmpty(nameServers),
      time_servers: unlessEmpty(timeServers),
    },
    netboot: { allowPXE: true, ipxe: { url: script } },
  }));
  const type = { apiVersion: 'tinkerbell.org/v1alpha1', kind: 'Hardware' };
  custom(scope, type, { name: hostname, namespace: SMEE_NAMESPACE }, { interfaces: unlessEmpty(interfaces) });
}

/** Two machines cannot share a name or a network card. */
export function clashesAmong(machines: readonly Machine[]): SettingProblem[] {
  const names = new Set<string>();
  const cards = new Map<string, Machine>();
  const problems: SettingProblem[] = [];
  for (const [index, machine] of machines.entries()) {
    const { hostname } = machine;
    const refuse = (field: string, message: string): number =>
      problems.push({ setting: `machines.${index}.${field}`, message });
    if (names.has(hostname)) refuse('hostname', `"${hostname}" names an earlier machine too. Give each its own.`);
    names.add(hostname);
    for (const mac of machine.mac.map((one) => one.toLowerCase())) {
      const owner = cards.get(mac) ?? machine;
      cards.set(mac, owner);
      if (owner !== machine)
        refuse('mac', `${mac} of ${hostname} is also a card of ${owner.hostname}. Remove it from one.`);
    }
  }
  return problems;
}
