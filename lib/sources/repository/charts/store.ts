/** Finds a chart: in a source, in the repository's `charts/`, or in the user's cache, which Helm fills. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { rcompare, satisfies, valid } from 'semver';
import { messageOf } from '../../../kube/errors';
import { listAt, textAt } from '../../../kube/fields';
import { when } from '../../../kube/json';
import { reportProgress } from '../../../kube/progress';
import { digestOf, readArchive, type ChartFiles } from '../../helm/chart-files';
import { findHelm, reasonIn } from '../../helm/program';
import { Broken, ChartMissing } from '../failure';
import { fileAt, filesBelow, isFolder, resolveIn, TreeFile, type Tree } from '../tree';
import type { Workshop } from '../workshop';

export interface ChartAddress {
  /** An http(s):// or oci:// URL. */
  readonly repository: string;
  readonly chart: string;
  /** A version or a range. Unset, the latest. */
  readonly version?: string;
  /** Of an OCI manifest. It counts before the version. */
  readonly digest?: string;
  readonly plainHttp?: boolean;
}

export interface ChartAtHand {
  readonly files: ChartFiles;
  readonly digest: string;
  /** Unset for a chart that no chart repository has as it is. */
  readonly address?: ChartAddress;
  /** What was fetched from there, unless the chart was found unpacked. */
  readonly archive?: Buffer;
}

export function chartOf(files: ChartFiles): ChartAtHand {
  return { files, digest: digestOf(files) };
}

/** What a file of YAML in a chart holds. */
export function dataOf(files: ChartFiles, name: string): unknown {
  const bytes = files.get(name);
  return bytes && new TreeFile(name, () => bytes).values[0]?.value;
}

export class ChartStore {
  private readonly charts = new Map<string, Promise<ChartAtHand>>();

  constructor(
    private readonly repository: Tree,
    private readonly workshop: Workshop,
    private readonly offline: boolean,
  ) {}

  at(address: ChartAddress): Promise<ChartAtHand> {
    return this.once(JSON.stringify(address), async () => ({ ...(await this.find(address)), address }));
  }

  /** With its dependencies, as Flux and Argo CD add them. */
  in(tree: Tree, path: string, where: string, above: readonly string[] = []): Promise<ChartAtHand> {
    if (above.includes(path)) throw new Broken(`the charts ${above.join(' and ')} depend on each other.`, where);
    const read = async (): Promise<ChartAtHand> => {
      const entry = tree.at(path);
      if (entry && !isFolder(entry)) return unpacked(entry.bytes, entry.name);
      const manifest = fileAt(tree, posix.join(path, 'Chart.yaml'));
      if (!manifest) throw new Broken(`there is no chart at ${path}.`, where);
      const files = new Map<string, Buffer>();
      for (const name of filesBelow(tree, path))
        files.set(posix.relative(path, name), fileAt(tree, name)?.bytes ?? Buffer.of());
      const [wanted = [], locked = []] = [
        ['Chart.yaml', 'requirements.yaml'],
        ['Chart.lock', 'requirements.lock'],
      ].map((names) => names.flatMap((name) => listAt(dataOf(files, name), 'dependencies')));
      for (const dependency of wanted) {
        const [chart = '', repository = '', range] = ['name', 'repository', 'version'].map((key) =>
          textAt(dependency, key),
        );
        const isThere = (name: string): boolean =>
          name.startsWith(`charts/${chart}`) && /^(\/|-v?\d.*\.tgz$)/.test(name.slice(`charts/${chart}`.length));
        if (!repository || [...files.keys()].some(isThere)) continue;
        const lock = locked.map((one) => (textAt(one, 'name') === chart ? textAt(one, 'version') : undefined));
        const version = lock.find((one) => one && fits(one, range)) ?? range;
        const inner = repository.startsWith('file://')
          ? await this.in(tree, resolveIn(path, repository.slice(7), manifest.name), manifest.name, [...above, path])
          : await this.at({ repository, chart, version });
        const folder = resolveIn('.', `charts/${chart}`, manifest.name);
        for (const [name, content] of inner.files) files.set(`${folder}/${name}`, content);
      }
      return chartOf(files);
    };
    return above.length > 0 ? read() : this.once(`${tree.id} ${path}`, read);
  }

  private once(key: string, work: () => Promise<ChartAtHand>): Promise<ChartAtHand> {
    const chart = this.charts.get(key) ?? work();
    this.charts.set(key, chart);
    return chart;
  }

  private async find(address: ChartAddress): Promise<ChartAtHand> {
    const { workshop, offline, repository } = this;
    const { chart, version, digest } = address;
    const vendored = digest && !version ? undefined : newest(this.vendored(address), version);
    if (vendored) return this.in(repository, vendored, vendored);

    const steps = `${address.repository.replace(/^\w+:\/\/([^/]*@)?/, '')}/${chart}`.split('/');
    const folder = join(workshop.cache, 'charts', ...steps.map((step) => step.replace(/[^\w.-]|^\./g, '_')));
    const kept = (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) =>
      name.endsWith('.tgz') ? [[decodeURIComponent(name.slice(0, -4)), join(folder, name)] as const] : [],
    );
    const file = newest(kept, digest ?? version);
    const isFixed = digest !== undefined || valid(version) !== null;
    if (file && (isFixed || offline)) return unpacked(readFileSync(file), file);
    if (offline) throw new ChartMissing(`the chart ${titleOf(address)} is neither in charts/ nor in the cache.`);

    const archive = await this.pull(address);
    const pulled = unpacked(archive, titleOf(address));
    const name = (isFixed ? (digest ?? version) : textAt(dataOf(pulled.files, 'Chart.yaml'), 'version')) ?? '';
    workshop.keep(join(folder, `${encodeURIComponent(name)}.tgz`), archive);
    return pulled;
  }

  /** The versions and paths of a chart in `charts/`. One that was vendored from elsewhere is another chart. */
  private vendored({ repository, chart }: ChartAddress): (readonly [string, string])[] {
    const tree = this.repository;
    const entries = tree.at('charts');
    return (isFolder(entries) ? entries : []).flatMap((name) => {
      const read = (file: string): unknown => fileAt(tree, `charts/${file}`)?.values[0]?.value;
      if (!name.startsWith(chart)) return [];
      const packed = /^-(.+)\.tgz$/.exec(name.slice(chart.length))?.[1];
      const [manifest, record] = [read(`${name}/Chart.yaml`), read(`${name}.vendor.json`)];
      const version = packed ?? (textAt(manifest, 'name') === chart ? textAt(manifest, 'version') : undefined);
      const isOwn = (textAt(record, 'repository') ?? repository).replace(/\/$/, '') === repository.replace(/\/$/, '');
      return version && isOwn ? [[version, `charts/${name}`] as const] : [];
    });
  }

  private async pull(address: ChartAddress): Promise<Buffer> {
    const { repository, chart, version, digest, plainHttp } = address;
    const title = titleOf(address);
    // Helm hands any other scheme to a plugin.
    if (!/^(https?|oci):\/\//.test(repository))
      throw new ChartMissing(`the chart ${title} has no http(s):// or oci:// address.`);
    reportProgress('fetching', title);
    const { workshop } = this;
    const [folder, nothing] = [workshop.stage(), workshop.stage()];
    const isOci = repository.startsWith('oci:');
    const args = [
      ...['pull', `--destination=${folder}`],
      ...when(version && !digest, `--version=${version}`),
      ...when(plainHttp, '--plain-http'),
      ...(isOci
        ? ['--', `${repository.replace(/\/$/, '')}/${chart}${digest ? `@${digest}` : ''}`]
        : [`--repo=${repository}`, '--', chart]),
    ];
    const { failure } = await workshop.run(findHelm('--follow'), args, { HELM_PLUGINS: nothing });
    const [file] = readdirSync(folder);
    if (failure === undefined && file) return readFileSync(join(folder, file));
    throw new ChartMissing(
      `the chart ${title} cannot be fetched: ${reasonIn(failure ?? '').replace(/\/\/[^/]*@/g, '//')}`,
    );
  }
}

function titleOf({ repository, chart, version, digest }: ChartAddress): string {
  return `${repository.replace(/\/\/[^/]*@/, '//').replace(/\/$/, '')}/${chart} ${version ?? digest ?? '*'}`;
}

function fits(version: string, wanted: string = '*'): boolean {
  return version === wanted || satisfies(version, wanted.replaceAll(',', ' '));
}

function newest(
  candidates: readonly (readonly [version: string, path: string])[],
  wanted?: string,
): string | undefined {
  const fitting = candidates.filter(([version]) => fits(version, wanted));
  return fitting.sort(([a], [b]) => (valid(a) && valid(b) ? rcompare(a, b) : 0))[0]?.[1];
}

function unpacked(archive: Buffer, name: string): ChartAtHand {
  try {
    return { ...chartOf(readArchive(archive)), archive };
  } catch (error) {
    throw new ChartMissing(`${name} is not a packaged chart (${messageOf(error)}).`);
  }
}
