import { GroundworkError, show, throwIfAny } from '../../kube/errors';
import { isK3sChart } from '../../kube/helm-release';
import { textAt } from '../../kube/fields';
import type { KubeObject } from '../../kube/object';

/** What the user says of a release. The rest is read from its manifest. */
export interface ReleaseHints {
  readonly release?: string;
  readonly namespace?: string;
  readonly storageNamespace?: string;
  /** `NAME` or `NAMESPACE/NAME`. */
  readonly helmRelease?: string;
  /** k3s's HelmChart, likewise. */
  readonly helmChart?: string;
  /** A HelmRelease manages it, whatever the labels say. */
  readonly underFlux?: boolean;
}

export interface Named {
  readonly namespace: string;
  readonly name: string;
}

/** A release that Helm, Flux or k3s has installed. */
export interface InstalledRelease {
  readonly name: string;
  /** Where its objects go if they name no namespace. */
  readonly namespace: string;
  /** Where Helm keeps its Secrets. */
  readonly storageNamespace: string;
  /** The Flux HelmRelease that manages it. */
  readonly helmRelease?: Named;
  /** The HelmChart of k3s or RKE2 that manages it. */
  readonly helmChart?: Named;
}

const NAME = /^[a-z\d]([a-z\d.-]*[a-z\d])?$/;

export function identifyRelease(manifest: readonly KubeObject[], hints: ReleaseHints): InstalledRelease {
  const [chartNamespace, chartName] = split(hints.helmChart);
  const agreedIn = (objects: readonly KubeObject[], ...path: string[]): string | undefined => {
    const values = new Set(objects.flatMap(({ metadata }) => textAt(metadata, ...path) ?? []));
    return values.size === 1 ? [...values][0] : undefined;
  };
  // k3s names a release after its HelmChart, and leaves no mark on the objects.
  const name = hints.release ?? chartName ?? agreedIn(manifest, 'labels', 'app.kubernetes.io/instance');
  const objects = withoutOwnChart(manifest, name);
  const ownChart = manifest.find((object) => isChartOf(name, object));
  const agreed = (...path: string[]): string | undefined => agreedIn(objects, ...path);
  // helm-controller labels every object of a release with the HelmRelease that it comes from.
  const [givenNamespace, givenName] = split(hints.helmRelease);
  const fluxName = givenName ?? agreed('labels', 'helm.toolkit.fluxcd.io/name');
  const fluxNamespace = givenNamespace ?? agreed('labels', 'helm.toolkit.fluxcd.io/namespace');

  const namespace = hints.namespace ?? textAt(ownChart, 'spec', 'targetNamespace') ?? agreed('namespace');
  if (name === undefined || namespace === undefined) {
    const missing = [name === undefined && '--release', namespace === undefined && '--namespace'].filter(Boolean);
    const message = `the manifest does not tell which release it is. Give ${missing.join(' and ')}, as helm list -A shows.`;
    throw new GroundworkError({ where: '', message });
  }

  const helmRelease =
    fluxName || hints.underFlux ? { namespace: fluxNamespace ?? namespace, name: fluxName ?? name } : undefined;
  const helmChart =
    chartName || ownChart
      ? { namespace: chartNamespace ?? ownChart?.metadata.namespace ?? 'kube-system', name: chartName ?? name }
      : undefined;
  if (helmChart && (helmRelease || helmChart.name !== name)) {
    const message = helmRelease
      ? 'does not go with a release that Flux manages. Leave it out.'
      : `k3s names a release after its HelmChart, so ${show(helmChart.name)} cannot manage ${show(name)}. Check both names.`;
    throw new GroundworkError({ where: '--helm-chart', message });
  }
  const storageNamespace = hints.storageNamespace ?? helmRelease?.namespace ?? namespace;
  const names = [
    ['--release', name],
    ['--namespace', namespace],
    ['--storage-namespace', hints.storageNamespace],
    ['--helm-release', fluxNamespace],
    ['--helm-release', fluxName],
    ['--helm-chart', helmChart?.namespace],
  ] as const;
  throwIfAny(
    names
      .filter(([, value]) => value !== undefined && !NAME.test(value))
      .map(([where, value]) => ({ where, message: `${show(value)} is no name. Use a-z, 0-9, "-" and ".".` })),
  );
  return { name, namespace, storageNamespace, helmRelease, helmChart };
}

/** A manifest without the HelmChart that manages it, which the user may have put beside it. */
export function withoutOwnChart(manifest: readonly KubeObject[], release: string | undefined): KubeObject[] {
  return manifest.filter((object) => !isChartOf(release, object));
}

function isChartOf(release: string | undefined, object: KubeObject): boolean {
  return isK3sChart(object) && object.metadata.name === release;
}

function split(named: string = ''): [namespace?: string, name?: string] {
  const [, namespace, name] = /^(?:([^/]*)\/)?(.*)$/s.exec(named) ?? [];
  return [namespace, name || undefined];
}
