/** Renderings, kept by all that shapes them. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CacheEntry } from '../../core/cache';
import { reportProgress } from '../../kube/progress';
import { CATALOGUE_FILE } from '../../review/checks/schema/catalogue';
import { largeAmong, recall, study, type Notes } from './bulk';
import { digestOf, readFolder } from './chart-files';
import { render } from './render';
import type { Rendering, Request, TemplateObject } from './rendering';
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

export function packRendering(rendering: Rendering, kubeVersion: string): Buffer {
  const notes = study(largeAmong(rendering.objects), kubeVersion);
  return Buffer.from(JSON.stringify({ rendering, notes }));
}

export function unpackRendering(packed: Buffer): Rendering {
  const { rendering, notes } = JSON.parse(packed.toString()) as { rendering: Rendering; notes: Notes };
  recall(rendering.objects, notes);
  return rendering;
}

/** A chart in code may read anything, so it runs every time. What follows from data alone is kept, by that data. */
export function remembered<T>(slot: string, inputs: readonly string[], work: () => T): T {
  const entry = new CacheEntry(slot, [ownDigest(), ...inputs]);
  const kept = entry.read();
  if (kept) return JSON.parse(kept.toString()) as T;
  const result = work();
  entry.write(Buffer.from(JSON.stringify(result)));
  return result;
}

export function cacheNotes(objects: readonly TemplateObject[], kubeVersion: string, slot: string): void {
  const large = largeAmong(objects);
  const inputs = [kubeVersion, ...large.flatMap(({ index, text }) => [`${index}`, text])];
  if (large.length > 0)
    recall(
      objects,
      remembered(`notes ${slot}`, inputs, () => study(large, kubeVersion)),
    );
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
