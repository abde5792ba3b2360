/** A chart on disk, read only as far as is needed. */
import { readFileSync, statSync } from 'node:fs';
import { GroundworkError, messageOf } from '../../kube/errors';
import { readChart } from './chart';
import { digestOf, readArchive, readFolder } from './chart-files';
import type { Source } from './invocation';
import { findHelm, helmVersion } from './program';

export interface StoredChart {
  /** Of its files and of Helm's version: with a request, all that shapes a rendering. */
  readonly identity: string;
  /** Unpacks and scans it, which a cached rendering does without. */
  readonly open: () => Source;
}

export function storedChart(path: string, where: string): StoredChart {
  const reading = <T>(work: () => T): T => {
    try {
      return work();
    } catch (error) {
      const message = `"${path}" cannot be read as a chart (${messageOf(error)}). Give a chart's folder or .tgz; groundwork vendor fetches one.`;
      throw new GroundworkError({ where, setting: 'path', message });
    }
  };
  const archive = reading(() => (statSync(path).isFile() ? readFileSync(path) : undefined));
  if (!archive) reading(() => statSync(`${path}/Chart.yaml`));
  const stored = archive ? new Map([['', archive]]) : reading(() => readFolder(path));
  const helm = findHelm(where);
  const known = { helm, helmVersion: helmVersion(helm, where), path, where, isArchive: archive !== undefined };
  let source: Source | undefined;
  return {
    identity: `${digestOf(stored)} ${known.helmVersion}`,
    open: () => (source ??= { ...known, chart: reading(() => readChart(archive ? readArchive(archive) : stored)) }),
  };
}
