/** What releases and the order warn of, as findings like those of the checks. */
import { WARNING_RULES, type Warning } from '../core/warning-rules';
import type { Suppression } from '../review/checks/custom';
import type { ClusterFinding } from './findings';
import { isWithin, type PlainCluster } from './model';

/** A warning is about no one object, so its finding names the release, as if that were of the kind `Release`. */
export function warningFindings(
  cluster: PlainCluster,
  warnings: readonly Warning[],
  suppressions: readonly Suppression[],
): ClusterFinding[] {
  return warnings.flatMap((warning) => {
    const { where, setting, message, rule = 'doubtful-setting' } = warning;
    const source = sourceOf(where, cluster);
    const ids = [rule, `${rule}:${setting}`];
    if (suppressions.some(({ id, scope }) => ids.includes(id) && isWithin(source, scope))) return [];
    const { name } = cluster.releases.findLast(({ path }) => isWithin(source, path)) ?? cluster;
    return {
      rule,
      ...WARNING_RULES[rule],
      object: { apiVersion: 'cdk8s-groundwork', kind: 'Release', metadata: { name } },
      path: setting ? setting.split('.') : [],
      message,
      mend: '',
      source,
      place: where,
      warning: { ...warning, rule },
    };
  });
}

/** The construct that a place stands for. The place of an object that was read from a file is that file. */
function sourceOf(where: string, { path, releases }: PlainCluster): string {
  if (releases.some((release) => isWithin(where, release.path))) return where;
  return releases.flatMap(({ objects }) => objects).find(({ place }) => place === where)?.source ?? path;
}
