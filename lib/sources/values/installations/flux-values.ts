/** A HelmRelease's values as Flux 2.8 puts them together. A test holds this against `flux debug hr --show-values`. */
import { isDeepStrictEqual } from 'node:util';
import { textAt } from '../../../kube/fields';
import { valueAt, type JsonMap } from '../../../kube/json';
import { SourceDocument } from '../../../yaml/documents';
import { Layers, mergeValues } from '../layers';
import { items, namespaceOf, part, valuesIn } from './installation';
import { assign, assignmentsIn, withAssignments, type Assignment } from './set';
import type { StoredReference } from './stored';

/** Gives the text that an entry of `valuesFrom` refers to, or nothing to leave it out. */
export type FindValues = (stored: StoredReference, reference: SourceDocument) => SourceDocument | undefined;

/**
 * `valuesFrom` counts in its order, and `values` last. Flux also merges `values` in before each `targetPath`, without
 * a copy, so that path overwrites what only `values` has of its top-level key, and any item of a list there.
 */
export function helmReleaseValues(object: SourceDocument, find: FindValues): SourceDocument {
  const inline = valuesIn(part(object, 'spec', 'values'));
  const own = new Layers(inline).merged;
  const sources: SourceDocument[] = [];
  let values: JsonMap = {};
  for (const reference of items(object, 'spec', 'valuesFrom')) {
    const field = (name: string): string | undefined => textAt(reference.value, name) || undefined;
    const [kind = '', name, key = 'values.yaml', target] = ['kind', 'name', 'valuesKey', 'targetPath'].map(field);
    const text = find({ kind, name, key, namespace: namespaceOf(object) }, reference);
    if (text && target) {
      values = mergeValues(values, own);
      for (const assignment of assignments(target, text, valueAt(reference.value, ['literal']) === true)) {
        assign(values, assignment);
        sources.push(...withAssignments([], [assignment]));
      }
    } else if (text) {
      const documents = valuesIn(text).slice(0, 1);
      values = mergeValues(values, new Layers(documents).merged);
      sources.push(...documents);
    }
  }
  return withPlaces(mergeValues(values, own), [...sources, ...inline], object);
}

/** Quotes around the text keep it from being read as a number or a switch. */
function assignments(key: string, field: SourceDocument, isLiteral: boolean): Assignment[] {
  const [text, where] = [String(field.value), field.locate([])];
  if (isLiteral) return [{ key, text: text.replace(/[\\{]/g, '\\$&'), asText: true, where }];
  const isQuoted = /^(["'])(.*\1)?$/s.test(text);
  return assignmentsIn(`${key}=${isQuoted ? text.replace(/^["']+|["']+$/g, '') : text}`, isQuoted, where);
}

/** A value's place is in the last source that has that value, or else in the last that has its key. */
function withPlaces(values: JsonMap, sources: readonly SourceDocument[], object: SourceDocument): SourceDocument {
  return new SourceDocument(values, (path) => {
    const wanted = valueAt(values, path);
    const source = sources.findLast(
      ({ value }) => wanted !== undefined && isDeepStrictEqual(valueAt(value, path), wanted),
    );
    return source?.locate(path) ?? new Layers(sources).locate(path) ?? object.locate(['spec', 'values']);
  });
}
