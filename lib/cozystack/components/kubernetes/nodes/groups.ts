import type { Construct } from 'constructs';
import { custom, imagesIn, suggest, when, type Manifest, type Release, type SettingProblem } from '../../../../kit';
import { workloadMonitor } from '../../../application-objects';
import { instanceTypesWith, type MachineSize } from '../instance-types';
import type { KubernetesConfig, NodeGroupConfig } from '../props';
import { CLUSTER_API, CLUSTER_LABEL, GROUP_LABEL, roleLabels, type Settings } from '../settings';
import { RELEASES } from '../versions';
import { bootstrapTemplate } from './bootstrap';
import { machineTemplate, templateHash, type Machines } from './machine-template';

const apiVersion = `${CLUSTER_API}/v1beta1`;
const MACHINE_TEMPLATE = { apiVersion: `infrastructure.${CLUSTER_API}/v1alpha1`, kind: 'KubevirtMachineTemplate' };
const BOOTSTRAP_TEMPLATE = { apiVersion: `bootstrap.${apiVersion}`, kind: 'KubeadmConfigTemplate' };

/** The size of a group's machines, or why it has none. */
function sizeOf({ cpu, memory, instanceType }: NodeGroupConfig, config: KubernetesConfig): MachineSize | string {
  if (cpu && memory) return { cpu, memory };
  if (cpu || memory)
    return `has no ${cpu ? 'memory' : 'cpu'}. Give both cpu and memory, or neither and an instanceType.`;
  if (!instanceType) return 'has no size. Give it an instanceType, or both cpu and memory.';
  const types = instanceTypesWith(config.instanceTypes);
  const unknown = `has the instanceType "${instanceType}", whose size is not known. Add it to instanceTypes if it is your own.`;
  return types.get(instanceType) ?? `${unknown} ${suggest(instanceType, [...types.keys()])}`;
}

export function groupProblems(config: KubernetesConfig): SettingProblem[] {
  return Object.entries(config.nodeGroups).flatMap(([name, group]) => {
    const { minReplicas, maxReplicas } = group;
    const size = sizeOf(group, config);
    return [
      ...(typeof size === 'string' ? [{ setting: `nodeGroups.${name}`, message: size }] : []),
      ...when(minReplicas > maxReplicas, {
        setting: `nodeGroups.${name}.minReplicas`,
        message: `is ${minReplicas}, which is above maxReplicas, ${maxReplicas}. Lower the one or raise the other.`,
      }),
    ];
  });
}

/** Each group's objects, and the earlier templates. Returns the MachineDeployments by group. */
export function nodeGroups(release: Release, settings: Settings, machines: Machines): Record<string, Manifest> {
  const { namespace, config } = settings;
  const templates = new Set<string>();
  const deployments = Object.entries(config.nodeGroups).map(([key, group]): [string, Manifest] => {
    const name = `${settings.name}-${key}`;
    const template = machineTemplate(settings, name, group, machines);
    const machine = custom(
      release,
      MACHINE_TEMPLATE,
      { name: `${name}-${templateHash(template)}`, namespace },
      { template },
    );
    templates.add(machine.name);
    return [key, machineDeployment(release, settings, { name, group, machineTemplate: machine.name })];
  });

  for (const { name, spec } of config.deployed.machineTemplates) {
    if (templates.has(name)) continue;
    templates.add(name);
    const earlier = custom(release, MACHINE_TEMPLATE, { name, namespace }, spec);
    // A template cannot change, so a mirror must leave its image alone.
    release.declare({ resolvedImages: imagesIn({ ...earlier.toJson() }).map(({ reference }) => reference) });
  }
  return Object.fromEntries(deployments);
}

interface Group {
  readonly name: string;
  readonly group: NodeGroupConfig;
  readonly machineTemplate: string;
}

function machineDeployment(scope: Construct, settings: Settings, { name, group, machineTemplate }: Group): Manifest {
  const { name: clusterName, namespace, config } = settings;
  const { minReplicas, maxReplicas } = group;
  const metadata = { name, namespace };
  const matchLabels = { [CLUSTER_LABEL]: clusterName, [GROUP_LABEL]: name };
  custom(scope, BOOTSTRAP_TEMPLATE, metadata, { template: bootstrapTemplate(settings) });
  custom(scope, { apiVersion, kind: 'MachineHealthCheck' }, metadata, {
    clusterName,
    selector: { matchLabels },
    maxUnhealthy: 0,
    nodeStartupTimeout: '10m',
    unhealthyConditions: [
      { type: 'Ready', status: 'Unknown', timeout: '30s' },
      { type: 'Ready', status: 'False', timeout: '300s' },
    ],
  });
  const selector = { ...matchLabels, [`${CLUSTER_API}/role`]: 'worker' };
  workloadMonitor(scope, metadata, { kind: 'kubernetes', type: 'worker', selector, minReplicas });

  const size = sizeOf(group, config);
  const annotations = {
    [`${CLUSTER_API}/cluster-api-autoscaler-node-group-min-size`]: String(minReplicas),
    [`${CLUSTER_API}/cluster-api-autoscaler-node-group-max-size`]: String(maxReplicas),
    ...(typeof size === 'object' && {
      'capacity.cluster-autoscaler.kubernetes.io/cpu': String(size.cpu),
      'capacity.cluster-autoscaler.kubernetes.io/memory': size.memory,
    }),
  };
  // It has no `replicas`, or each apply would undo the autoscaler and drain nodes.
  return custom(
    scope,
    { apiVersion, kind: 'MachineDeployment' },
    { ...metadata, annotations },
    {
      clusterName,
      selector: { matchLabels },
      strategy: { type: 'RollingUpdate', rollingUpdate: { maxSurge: maxReplicas, maxUnavailable: 1 } },
      template: {
        metadata: { labels: { ...matchLabels, ...roleLabels(group.roles) } },
        spec: {
          clusterName,
          version: RELEASES[config.version],
          bootstrap: { configRef: { ...BOOTSTRAP_TEMPLATE, ...metadata } },
          infrastructureRef: { ...MACHINE_TEMPLATE, name: machineTemplate, namespace },
        },
      },
    },
  );
}
