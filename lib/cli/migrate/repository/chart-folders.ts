/** Where the program keeps its charts. */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { textAt } from '../../../kube/fields';
import { readChart, type Chart } from '../../../sources/helm/chart';
import { digestOf, readFolder } from '../../../sources/helm/chart-files';
import type { VendorRecord } from '../../../sources/helm/vendor/record';
import { valuesType, valuesTypeName } from '../../../sources/helm/vendor/values-type';
import type { ChartAtHand } from '../../../sources/repository';

export interface ChartFolder {
  /** From the program's folder. */
  readonly path: string;
  readonly chart: Chart;
  readonly typeName: string;
  /** The chart, its record and its type, by their paths from the program's folder. */
  readonly files: ReadonlyMap<string, Buffer>;
}

export class ChartFolders {
  private readonly byDigest = new Map<string, ChartFolder>();

  /** @param output The program's folder. A chart that is there already is used where it is. */
  constructor(private readonly output: string) {}

  of(atHand: ChartAtHand): ChartFolder {
    const folder = this.byDigest.get(atHand.digest) ?? this.place(atHand);
    this.byDigest.set(atHand.digest, folder);
    return folder;
  }

  private place({ files, digest, address, archive }: ChartAtHand): ChartFolder {
    const chart = readChart(files);
    const version = textAt(chart.metadata, 'version') ?? '';
    const isFree = (path: string): boolean => {
      const there = join(this.output, path);
      if ([...this.byDigest.values()].some((other) => other.path === path)) return false;
      return !existsSync(there) || (statSync(there).isDirectory() && digestOf(readFolder(there)) === digest);
    };
    const pathOf = (...words: string[]): string => `charts/${words.join('-').replace(/[^\w.-]|^\./g, '_')}`;
    const path = [pathOf(chart.name), pathOf(chart.name, version)].find(isFree) ?? pathOf(chart.name, version, digest.slice(-8));

    const written = new Map([...files].map(([name, content]) => [`${path}/${name}`, content]));
    const addUnlessThere = (name: string, text: string): void => {
      const there = join(this.output, name);
      written.set(name, existsSync(there) ? readFileSync(there) : Buffer.from(text));
    };
    addUnlessThere(`${path}.values.ts`, valuesType(chart, `the chart ${chart.name} ${version}`));
    if (address && archive) {
      const record: VendorRecord = {
        repository: address.repository.replace(/\/\/[^/]*@/, '//').replace(/\/$/, ''),
        chart: address.chart,
        version,
        digest: `sha256:${createHash('sha256').update(archive).digest('hex')}`,
        contents: digest,
      };
      addUnlessThere(`${path}.vendor.json`, `${JSON.stringify(record, undefined, 2)}\n`);
    }
    return { path, chart, typeName: valuesTypeName(chart.name), files: written };
  }
}
