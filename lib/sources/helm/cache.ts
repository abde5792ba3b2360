/** Renderings, kept by all that shapes them. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CacheEntry } from '../../core/cache';
import { reportProgress } from '../../kube/progress';
import { CATALOGUE_FILE } from '../../review/checks/schema/catalogue';
import { largeAmong, recall, study } from './bulk';
import { digestOf, readFolder } from './chart-files';
import { render } from './render';
import type { Rendering, Request, TemplateObject } from './rendering';
import { storedChart } from './source';

/** The clusters of a fleet mostly ask for the same. */
const renderings = new Map<string, Rendering>();

/** @param slot Each holds one rendering, the latest, so the cache does not grow with every edit. */
export function cachedRendering(path: string, request: Request, where: string, slot: string = where): Rendering {
  const { identity, open } = storedChart(path, where);
  const inputs = JSON.stringify([identity, request]);
  const known = renderings.get(inputs);
  if (known) return known;

  const { rendering, notes } = remembered(`chart ${slot}`, [inputs], () => {
    reportProgress('rendering', path);
    const fresh = render(open(), request);
    return { rendering: fresh, notes: study(largeAmong(fresh.objects), request.kubeVersion) };
  });
  recall(rendering.objects, notes);
  renderings.set(inputs, rendering);
  return rendering;
}

/** A chart in code may read anything, so it runs every time. Only the notes are kept, by the objects they are about. */
export function cacheNotes(objects: readonly TemplateObject[], kubeVersion: string, slot: string): void {
  const large = largeAmong(objects);
  if (large.length === 0) return;
  const inputs = [kubeVersion, ...large.flatMap(({ index, text }) => [`${index}`, text])];
  const notes = remembered(`notes ${slot}`, inputs, () => study(large, kubeVersion));
  recall(objects, notes);
}

/** The result of some work, which is plain JSON and follows from `inputs` and this package alone. */
export function remembered<T>(slot: string, inputs: readonly string[], work: () => T): T {
  const entry = new CacheEntry(slot, [ownDigest(), ...inputs]);
  const kept = entry.read();
  if (kept) return JSON.parse(kept.toString()) as T;
  const result = work();
  entry.write(Buffer.from(JSON.stringify(result)));
  return result;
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
