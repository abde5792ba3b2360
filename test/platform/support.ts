import { App, Cluster, CozystackPlatform, type ClusterProps, type CozystackPlatformProps } from 'cdk8s-groundwork';
import { formatProblem } from '../../lib/kube/errors';
import { valueAt } from '../../lib/kube/json';
import type { KubeObject } from '../../lib/kube/object';
import { planCluster } from '../../lib/synth/pipeline';

export function platformOf(props: Partial<CozystackPlatformProps> = {}, facts: ClusterProps = {}) {
  const { bundle = 'paas-full' } = props;
  const cluster = new Cluster(new App(), 'test', {
    version: 'v1.33.4',
    apiServer: 'https://192.0.2.10:6443',
    controlPlane: ['192.0.2.11'],
    network: { pods: '10.244.0.0/16', services: '10.96.0.0/16', chained: bundle === 'paas-full' },
    provides: ['flux'],
    ...facts,
  });
  return new CozystackPlatform(cluster, 'platform', { bundle, publishing: { host: 'example.org' }, ...props });
}

/** Orders and checks the platform's cluster, as synthesis does. */
export function synthesize(platform: CozystackPlatform) {
  const { releases, warnings } = planCluster(platform.cluster);
  const objects = releases.flatMap((release) => release.objects.map(({ json }) => json));
  return { releases, objects, warnings: warnings.map(formatProblem) };
}

export const helmReleases = (objects: KubeObject[]) => objects.filter(({ kind }) => kind === 'HelmRelease');

export const specOf = (objects: KubeObject[], name: string, ...path: string[]) =>
  valueAt(
    helmReleases(objects).find(({ metadata }) => metadata.name === name),
    ['spec', ...path],
  );

export const dependenciesOf = (object: KubeObject | undefined) =>
  ((valueAt(object, ['spec', 'dependsOn']) ?? []) as { name: string }[]).map(({ name }) => name);
