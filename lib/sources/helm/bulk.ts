/**
 * Nearly all of a large chart is CRDs and dashboards, so what the checks and the writer make of those is kept between
 * runs. An edit or a rule of the cluster makes a copy, which is gone through in full.
 * docs/contributing/performance.md has what that saves.
 */
import { checkObjects } from '../../review/checks/run';
import { isMap, valueAt, type JsonMap } from '../../kube/json';
import { notesOn, takeNotes } from '../../kube/notes';
import type { KubeObject } from '../../kube/object';
import { toYaml } from '../../yaml/write';
import type { TemplateObject } from './rendering';

/** An object by its index among the chart's, with its JSON. */
export interface Large {
  readonly index: number;
  readonly json: KubeObject;
  readonly text: string;
}

/** By the index of an object, and the path of a value within it. */
export type Notes = readonly (readonly [index: number, part: readonly string[], JsonMap])[];

const LARGE = 2 * 1024;
/** The object itself may be copied to be annotated, and its content then stays shared. */
const PARTS = [[], ['spec'], ['data']];

export function largeAmong(objects: readonly TemplateObject[]): Large[] {
  return objects
    .map(({ json }, index) => ({ index, json, text: JSON.stringify(json) }))
    .filter(({ text }) => text.length > LARGE);
}

export function study(large: readonly Large[], kubeVersion: string): Notes {
  const parts = large.flatMap(({ index, json }) =>
    PARTS.flatMap((part) => {
      const value = valueAt(json, part);
      return isMap(value) ? { index, part, value } : [];
    }),
  );
  for (const { value } of parts) takeNotes(value);
  // They are run for their notes. The findings come later, in the cluster.
  checkObjects(
    large.map(({ json }) => json),
    { kubeVersion },
  );
  for (const { json } of large) toYaml(json);
  return parts.map(({ index, part, value }) => [index, part, notesOn(value) ?? {}]);
}

export function recall(objects: readonly TemplateObject[], notes: Notes): void {
  for (const [index, part, taken] of notes) {
    const value = valueAt(objects[index]?.json, part);
    if (isMap(value)) takeNotes(value, taken);
  }
}
