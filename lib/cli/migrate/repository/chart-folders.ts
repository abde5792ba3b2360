/** Where the program keeps its charts. */
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { textAt } from '../../../kube/fields';
import { readChart, type Chart } from '../../../sources/helm/chart';
import { digestOf, readFolder, type ChartFiles } from '../../../sources/helm/chart-files';
import { store } from '../../../sources/helm/vendor';
import { RECORD_SUFFIX } from '../../../sources/helm/vendor/record';
import { valuesType, valuesTypeName } from '../../../sources/helm/vendor/values-type';
import type { ChartAddress, ChartAtHand } from '../../../sources/repository';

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

  private place(atHand: ChartAtHand): ChartFolder {
    const chart = readChart(atHand.files);
    const version = textAt(chart.metadata, 'version') ?? '';
    const candidate = (...words: string[]): ChartFolder => {
      const name = words.join('-').replace(/[^\w.-]|^\./g, '_');
      const own =
        atHand.address && atHand.archive
          ? vendored({ ...atHand, address: atHand.address }, name)
          : copied(atHand, chart, name);
      const files = new Map([...own].map(([file, content]) => [`charts/${file}`, content]));
      return { path: `charts/${name}`, chart, typeName: valuesTypeName(chart.name), files };
    };
    for (const words of [[chart.name], [chart.name, version]]) {
      const folder = candidate(...words);
      if (this.isFree(folder)) return this.withExistingFiles(folder);
    }
    return candidate(chart.name, version, atHand.digest.slice(-8));
  }

  private isFree({ path, files }: ChartFolder): boolean {
    if ([...this.byDigest.values()].some((other) => other.path === path)) return false;
    const there = join(this.output, path);
    const inner = [...files].flatMap(([file, content]) =>
      file.startsWith(`${path}/`) ? [[file.slice(path.length + 1), content] as const] : [],
    );
    return (
      !existsSync(there) || (statSync(there).isDirectory() && digestOf(readFolder(there)) === digestOf(new Map(inner)))
    );
  }

  /** A record and a type that are there stay as they are. */
  private withExistingFiles(folder: ChartFolder): ChartFolder {
    const files = new Map(folder.files);
    for (const file of [`${folder.path}.values.ts`, folder.path + RECORD_SUFFIX]) {
      if (existsSync(join(this.output, file))) files.set(file, readFileSync(join(this.output, file)));
    }
    return { ...folder, files };
  }
}

/** What `groundwork vendor` writes. */
function vendored(
  { address, files, archive }: ChartAtHand & { readonly address: ChartAddress },
  name: string,
): ChartFiles {
  const into = mkdtempSync(join(tmpdir(), 'groundwork-chart-'));
  const repository = address.repository.replace(/\/\/[^/]*@/, '//').replace(/\/$/, '');
  try {
    store(
      { address: { repository, chart: address.chart, plainHttp: address.plainHttp || undefined }, files, archive },
      { into, name },
    );
    return readFolder(into);
  } finally {
    rmSync(into, { recursive: true, force: true });
  }
}

/** A chart of the repository's own has no record, since it is edited where it is. */
function copied({ files }: ChartAtHand, chart: Chart, name: string): ChartFiles {
  const type = Buffer.from(valuesType(chart, `the chart ${chart.name}`));
  return new Map([...files].map(([file, content]) => [`${name}/${file}`, content])).set(`${name}.values.ts`, type);
}
