/** The values of a chart that has ours as a dependency, and keeps its values under its name. */
import type { Problem } from '../../kube/errors';
import { isMap, valueAt } from '../../kube/json';
import { SourceDocument } from '../../yaml/documents';
import type { Layers } from './layers';
import type { Rows } from './rows';

export interface Subchart {
  readonly documents: readonly SourceDocument[];
  /** One for each key that stays with the umbrella. */
  readonly warnings: readonly Problem[];
}

/** Nothing unless the values have a map under the chart's name, and beside it no key of the chart but `global`. */
export function outOfUmbrella(layers: Layers, chart: string, rows: Rows): Subchart | undefined {
  const known = new Set(Object.keys(rows).map((key) => key.replace(/\..*/, '')));
  const { [chart]: own, global, ...others } = layers.merged;
  if (!isMap(own) || known.has(chart) || Object.keys(others).some((key) => known.has(key))) return undefined;

  const locate = (path: readonly PropertyKey[]): string => layers.locate(path) ?? '';
  // The usual condition of a dependency.
  const { enabled, ...rest } = own;
  const documents = [
    new SourceDocument(enabled === true && !known.has('enabled') ? rest : own, (path) => locate([chart, ...path])),
  ];
  // Helm hands these to every dependency, which reads those that it knows.
  const isRead = (key: string): boolean =>
    Object.keys(rows).some((row) => row === 'global' || `${row}.`.startsWith(`global.${key}.`));
  const shared = Object.keys(isMap(global) ? global : {})
    .filter(isRead)
    .map((key) => [key, valueAt(global, [key])] as const);
  if (shared.length > 0) documents.push(new SourceDocument({ global: Object.fromEntries(shared) }, locate));
  const message = `belongs to the chart around ${chart}, whose other objects are left out.`;
  return { documents, warnings: Object.keys(others).map((key) => ({ where: locate([key]), setting: key, message })) };
}
