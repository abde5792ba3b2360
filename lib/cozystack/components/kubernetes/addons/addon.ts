import type { Construct } from 'constructs';
import { unlessEmpty, when, type JsonMap, type Manifest } from '../../../../kit';
import { systemRelease } from '../../../application-objects';
import { KUBECONFIG_KEY, kubeconfigOf, TARGET_LABEL, type Settings } from '../settings';

/** A chart that Flux installs into the new cluster. */
export interface Addon {
  readonly name: string;
  /** By default `cozy-<name>`. */
  readonly chart?: string;
  /** By default `cozy-<name>`. */
  readonly namespace?: string;
  /** Its upgrades are not forced, and it has no timeout. */
  readonly gentle?: boolean;
  /** The add-ons that it waits for. */
  readonly after?: readonly string[];
  /** The chart lists the cluster's own HelmRelease after those, and not before. */
  readonly ownerLast?: boolean;
  readonly values?: JsonMap;
  /** Fields of the HelmRelease in which the chart follows no rule. */
  readonly spec?: JsonMap;
}

export function addonRelease(scope: Construct, settings: Settings, addon: Addon): Manifest {
  const { name: cluster, namespace, config } = settings;
  const { name, chart = `cozy-${name}`, namespace: target = `cozy-${name}`, after = [] } = addon;
  const owner = when(config.deployed.helmRelease, cluster);
  const others = after.map((other) => `${cluster}-${other}`);
  const first = addon.ownerLast ? [...others, ...owner] : [...owner, ...others];
  const labels = { 'cozystack.io/repository': 'system', [TARGET_LABEL]: cluster };
  return systemRelease(
    scope,
    { name: `${cluster}-${name}`, namespace, labels },
    { chart, forced: !addon.gentle, createNamespace: target !== 'kube-system' || undefined },
    {
      releaseName: name,
      kubeConfig: { secretRef: { name: kubeconfigOf(cluster), key: KUBECONFIG_KEY } },
      targetNamespace: target,
      storageNamespace: target,
      dependsOn: unlessEmpty(first.map((name) => ({ name, namespace }))),
      values: addon.values,
      ...addon.spec,
    },
  );
}
