/**
 * A rendering as the cache keeps it. Nearly all of a large chart is CRDs and dashboards, so what the checks and the
 * writer make of those is kept too. An edit or a rule of the cluster makes a copy, which is gone through in full.
 * docs/contributing/performance.md has what that saves.
 */
import { checkObjects } from '../../review/checks/run';
import { isMap, valueAt, type JsonMap } from '../../kube/json';
import { notesOn, takeNotes } from '../../kube/notes';
import { toYaml } from '../../yaml/write';
import type { Rendering } from './rendering';

interface Kept {
  readonly rendering: Rendering;
  /** By the path of their value within `rendering`. */
  readonly notes: readonly (readonly [path: readonly (string | number)[], JsonMap])[];
}

const LARGE = 2 * 1024;
/** The object itself may be copied to be annotated, and its content then stays shared. */
const PARTS = [[], ['spec'], ['data']];

export function packRendering(rendering: Rendering, kubeVersion: string): Buffer {
  const large = rendering.objects
    .map(({ json }, index) => ({ json, path: ['objects', index, 'json'] }))
    .filter(({ json }) => JSON.stringify(json).length > LARGE);
  const parts = large.flatMap(({ json, path }) =>
    PARTS.flatMap((part) => {
      const value = valueAt(json, part);
      return isMap(value) ? { value, path: [...path, ...part] } : [];
    }),
  );
  for (const { value } of parts) takeNotes(value);
  // They are run for their notes. The findings come later, in the cluster.
  checkObjects(
    large.map(({ json }) => json),
    { kubeVersion },
  );
  for (const { json } of large) toYaml(json);

  const notes = parts.map(({ value, path }) => [path, notesOn(value) ?? {}] as const);
  return Buffer.from(JSON.stringify({ rendering, notes } satisfies Kept));
}

export function unpackRendering(packed: Buffer): Rendering {
  const { rendering, notes } = JSON.parse(packed.toString()) as Kept;
  for (const [path, taken] of notes) {
    const value = valueAt(rendering, path);
    if (isMap(value)) takeNotes(value, taken);
  }
  return rendering;
}
