/**
 * A machine template is named after the hash of the text that the chart prints for it, and another name replaces every
 * node of its group. So the order of the keys below, and each quirk of `chartText`, must stay as it is.
 */
import { deepCopy, isList, isMap, sha256, unlessEmpty, type JsonMap } from '../../../../kit';
import type { NodeGroupConfig } from '../props';
import { CLUSTER_LABEL, GROUP_LABEL, roleLabels, type Settings } from '../settings';

const LIVE_MIGRATION = 'kubevirt.io/allow-pod-bridge-network-live-migration';

/** What all groups' machines share. */
export interface Machines {
  readonly image: string;
  readonly spread: readonly JsonMap[];
}

/** The `spec.template` of a group's KubevirtMachineTemplate. `deployment` is the group's full name. */
export function machineTemplate(
  { name, namespace }: Settings,
  deployment: string,
  group: NodeGroupConfig,
  { image, spread }: Machines,
): JsonMap {
  const { cpu, memory, instanceType, ephemeralStorage } = group;
  const roles = roleLabels(group.roles);
  const labelSelector = { matchLabels: { [CLUSTER_LABEL]: name } };
  const disk = (name: string, slot: string): JsonMap => ({
    name,
    disk: { bus: 'virtio', pciAddress: `0000:${slot}:00.0` },
  });
  const instance = {
    // As in the chart, only the last one gets a selector.
    topologySpreadConstraints: unlessEmpty(
      spread.map((one, index) => (index === spread.length - 1 ? { ...one, labelSelector } : one)),
    ),
    domain: {
      cpu: cpu && { threads: 1, cores: cpu, sockets: 1 },
      devices: {
        gpus: unlessEmpty(group.gpus.map((deviceName, index) => ({ name: `gpu${index + 1}`, deviceName }))),
        disks: [disk('system', '07'), disk('ephemeral', '08')],
        interfaces: [{ name: 'default', bridge: {} }],
      },
      memory: memory && { guest: memory },
    },
    evictionStrategy: 'External',
    volumes: [
      { name: 'system', containerDisk: { image } },
      { name: 'ephemeral', emptyDisk: { capacity: ephemeralStorage } },
    ],
    networks: [{ name: 'default', pod: {} }],
  };
  return deepCopy({
    spec: {
      virtualMachineBootstrapCheck: { checkStrategy: 'ssh' },
      virtualMachineTemplate: {
        metadata: { namespace, labels: unlessEmpty(roles) },
        spec: {
          instancetype: cpu ? undefined : { kind: 'VirtualMachineClusterInstancetype', name: instanceType },
          runStrategy: 'Always',
          template: {
            metadata: { annotations: { [LIVE_MIGRATION]: 'true' }, labels: { ...roles, [GROUP_LABEL]: deployment } },
            spec: instance,
          },
        },
      },
    },
  });
}

function linesOf(map: JsonMap): string[] {
  return Object.entries(map).flatMap(([key, value]) => {
    if (isList(value)) {
      const items = value.filter(isMap).map(linesOf);
      return [`${key}:`, ...items.flatMap((lines) => lines.map((line, index) => `${index === 0 ? '-' : ' '} ${line}`))];
    }
    if (isMap(value))
      return unlessEmpty(value) ? [`${key}:`, ...linesOf(value).map((line) => `  ${line}`)] : `${key}: {}`;
    const isQuoted = value === '' || key === 'image' || key === LIVE_MIGRATION;
    const line = `${key}: ${isQuoted ? `"${String(value)}"` : String(value)}`;
    // The chart prints the machine's `labels:` even when no role follows.
    return key === 'namespace' && !map.labels ? [line, 'labels:'] : line;
  });
}

/** A template as the chart prints it. */
export function chartText(template: JsonMap): string {
  return linesOf(template).join('\n');
}

export function templateHash(template: JsonMap): string {
  return sha256(chartText(template)).slice(0, 6);
}
