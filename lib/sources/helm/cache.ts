/** Renderings, kept by all that shapes them. */
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CATALOGUE_FILE } from '../../review/checks/schema/catalogue';
import { CacheEntry } from '../../core/cache';
import { GroundworkError, messageOf } from '../../kube/errors';
import { reportProgress } from '../../kube/progress';
import { packRendering, unpackRendering } from './bulk';
import { readChart } from './chart';
import { digestOf, readArchive, readFolder, type ChartFiles } from './chart-files';
import { findHelm, helmVersion } from './program';
import { render, type Rendering, type Request } from './render';

/** The clusters of a fleet mostly ask for the same. */
const renderings = new Map<string, Rendering>();

/** @param slot Each holds one rendering, the latest, so the cache does not grow with every edit. */
export function cachedRendering(path: string, request: Request, where: string, slot: string = where): Rendering {
  const reading = <T>(work: () => T): T => {
    try {
      return work();
    } catch (error) {
      const message = `"${path}" cannot be read as a chart (${messageOf(error)}). Give a chart's folder or .tgz; groundwork vendor fetches one.`;
      throw new GroundworkError({ where, setting: 'path', message });
    }
  };
  const archive = reading(() => (statSync(path).isFile() ? readFileSync(path) : undefined));
  const stored: ChartFiles = reading(() => (archive ? new Map([['', archive]]) : readChartFolder(path)));
  const helm = findHelm(where);
  const inputs = JSON.stringify([digestOf(stored), request, helmVersion(helm, where), ownDigest()]);

  let rendering = renderings.get(inputs);
  if (rendering) return rendering;
  const entry = new CacheEntry(`chart ${slot}`, [inputs]);
  const kept = entry.read();
  if (kept) rendering = unpackRendering(kept);
  else {
    reportProgress('rendering', path);
    const chart = reading(() => readChart(archive ? readArchive(archive) : stored));
    rendering = render(chart, { helm, path, where }, request);
    entry.write(packRendering(rendering, request.kubeVersion));
  }
  renderings.set(inputs, rendering);
  return rendering;
}

let own: string | undefined;

/** Of this package's code and schemas, since another build may read or check the same output otherwise. */
function ownDigest(): string {
  const lib = join(__dirname, '..', '..');
  const bundled = [__filename, join(lib, 'review', 'checks', 'schema', CATALOGUE_FILE)];
  const isSource = __filename.endsWith('.ts');
  return (own ??= digestOf(
    isSource ? readFolder(lib) : new Map(bundled.map((file, index) => [`${index}`, readFileSync(file)])),
  ));
}

function readChartFolder(path: string): ChartFiles {
  statSync(`${path}/Chart.yaml`);
  return readFolder(path);
}
