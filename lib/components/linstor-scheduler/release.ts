import { toYaml, Version } from '../../kit';

export const CONFIG_FILE = 'scheduler-config.yaml';

/** The Kubernetes release that the scheduler comes from. */
export interface SchedulerRelease {
  readonly version: Version;
  /** registry.k8s.io has Kubernetes' own pre-releases, and nothing with a vendor's suffix. */
  readonly tag: string;
  /** Before 1.22 the scheduler reads a policy through the API, and no file. */
  readonly readsFile: boolean;
}

export function schedulerRelease(stated: string | undefined, assumed: Version): SchedulerRelease {
  const version = Version.parse(stated ?? '') ?? assumed;
  const preRelease = /^v?[\d.]+(-(?:alpha|beta|rc)\.\d+)/.exec(stated ?? '')?.[1] ?? '';
  return { version, tag: `${version.toString()}${preRelease}`, readsFile: version.atLeast(1, 22) };
}

/** The data of the scheduler's ConfigMap, in the form that its release reads. */
export function configData(schedulerName: string, { version, readsFile }: SchedulerRelease): Record<string, string> {
  const extender = {
    urlPrefix: 'http://localhost:8099',
    filterVerb: 'filter',
    prioritizeVerb: 'prioritize',
    weight: 5,
    nodeCacheCapable: false,
  };
  if (!readsFile) {
    const extenders = [{ ...extender, apiVersion: 'v1beta1', enableHttps: false }];
    return { 'policy.cfg': JSON.stringify({ apiVersion: 'v1', kind: 'Policy', extenders }, undefined, 2) };
  }
  const api = version.atLeast(1, 25) ? 'v1' : version.atLeast(1, 23) ? 'v1beta3' : 'v1beta2';
  return {
    [CONFIG_FILE]: toYaml({
      apiVersion: `kubescheduler.config.k8s.io/${api}`,
      kind: 'KubeSchedulerConfiguration',
      profiles: [{ schedulerName }],
      extenders: [{ ...extender, enableHTTPS: false, httpTimeout: '10s' }],
    }),
  };
}
