/** Renderings, kept by all that shapes them. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CacheEntry } from '../../core/cache';
import { reportProgress } from '../../kube/progress';
import { CATALOGUE_FILE } from '../../review/checks/schema/catalogue';
import { packRendering, unpackRendering } from './bulk';
import { digestOf, readFolder } from './chart-files';
import { render } from './render';
import type { Rendering, Request } from './rendering';
import { storedChart } from './source';

/** The clusters of a fleet mostly ask for the same. */
const renderings = new Map<string, Rendering>();

/** @param slot Each holds one rendering, the latest, so the cache does not grow with every edit. */
export function cachedRendering(path: string, request: Request, where: string, slot: string = where): Rendering {
  const { identity, open } = storedChart(path, where);
  const inputs = JSON.stringify([identity, request, ownDigest()]);

  let rendering = renderings.get(inputs);
  if (rendering) return rendering;
  const entry = new CacheEntry(`chart ${slot}`, [inputs]);
  const kept = entry.read();
  if (kept) rendering = unpackRendering(kept);
  else {
    reportProgress('rendering', path);
    rendering = render(open(), request);
    entry.write(packRendering(rendering, request.kubeVersion));
  }
  renderings.set(inputs, rendering);
  return rendering;
}

let own: string | undefined;

/** Of this package's code and schemas, since another build may read or check the same output otherwise. */
export function ownDigest(): string {
  const lib = join(__dirname, '..', '..');
  const bundled = [__filename, join(lib, 'review', 'checks', 'schema', CATALOGUE_FILE)];
  const isSource = __filename.endsWith('.ts');
  return (own ??= digestOf(
    isSource ? readFolder(lib) : new Map(bundled.map((file, index) => [`${index}`, readFileSync(file)])),
  ));
}
