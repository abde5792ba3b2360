/** `vendor --outdated`: the charts and components of which there is a newer version. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { gt, valid } from 'semver';
import { versionInUse } from '../core/versions';
import { newestVersion } from '../sources/helm/vendor/pull';
import { readRecord, RECORD_SUFFIX } from '../sources/helm/vendor/record';
import { selectClusters } from '../synth/clusters';
import { runProgram } from './program';

export interface Outdated {
  readonly kind: 'chart' | 'component';
  /** A chart's folder, or a component's path. */
  readonly name: string;
  readonly version: string;
  readonly newest: string;
  /** For a component, the newest of its own minor version. */
  readonly newestPatch?: string;
}

export function outdatedChart(into: string, name: string, plainHttp?: boolean): Outdated[] {
  const record = readRecord(join(into, name + RECORD_SUFFIX));
  if (!record) return [];
  const { repository, chart, version } = record;
  const newest = newestVersion({ repository, chart, plainHttp: record.plainHttp ?? plainHttp }) ?? version;
  const isNewer = valid(newest, true) && valid(version, true) ? gt(newest, version, true) : newest !== version;
  return isNewer ? [{ kind: 'chart', name: join(into, name), version, newest }] : [];
}

/** A component's versions are those that this package has, so they need no network. */
export async function outdatedComponents(file: string): Promise<Outdated[]> {
  if (!existsSync(file)) return [];
  const found: Outdated[] = [];
  await runProgram(file, (app) => {
    for (const cluster of selectClusters(app)) {
      for (const construct of cluster.node.findAll()) {
        const used = versionInUse(construct);
        const name = cluster.node.path ? construct.node.path : `${cluster.name}/${construct.node.path}`;
        if (used && used.version !== used.newest) found.push({ kind: 'component', name, ...used });
      }
    }
  });
  return found;
}

export function describeOutdated({ name, version, newest, newestPatch = version }: Outdated): string {
  const patch = [version, newest].includes(newestPatch) ? '' : ` (or the patch ${newestPatch})`;
  return `${name}: ${version} -> ${newest}${patch}`;
}
