/** One `ApiObject` as plain JSON. */
import type { ApiObject } from 'cdk8s';
import { isList, isMap, unlessEmpty, valueAt } from '../kube/json';
import { Manifest } from '../kube/manifest';
import { isKubeObject, type KubeObject } from '../kube/object';
import { isClusterScoped } from '../kube/scope';
import { restoreScalars } from './included';

/** The object itself, or the items of a `List`. */
export function renderObjects(object: ApiObject, borrow: boolean): KubeObject[] {
  if (Manifest.isManifest(object)) return itemsOf(identified(borrow ? object._borrowJson() : object.toJson()));

  const json = identified(object.toJson());
  restoreScalars(object, json);
  const { namespace, labels } = object.chart;
  const items = itemsOf(json);
  for (const item of items) {
    const { metadata } = item;
    if (item !== json) {
      if (namespace) metadata.namespace ??= namespace;
      if (unlessEmpty(labels)) metadata.labels = { ...labels, ...metadata.labels };
    }
    // cdk8s stamps a chart's namespace on every object, whatever its scope.
    if (metadata.namespace === namespace && isClusterScoped(item)) delete metadata.namespace;
  }
  return items;
}

function identified(json: unknown, what: string = ''): KubeObject {
  if (isKubeObject(json)) return json;
  throw new Error(`${what}lacks apiVersion, kind or metadata.name. Give it all three.`);
}

function itemsOf(json: KubeObject): KubeObject[] {
  return isListKind(json) ? openList(json) : [json];
}

function isListKind(value: unknown): boolean {
  const kind = valueAt(value, ['kind']);
  return kind === 'List' || (String(kind).endsWith('List') && isList(valueAt(value, ['items'])));
}

function openList(list: unknown): KubeObject[] {
  const [apiVersion, kind, items] = ['apiVersion', 'kind', 'items'].map((key) => valueAt(list, [key]));
  // The API server leaves the type out of the items of a ConfigMapList.
  const type = { apiVersion, kind: String(kind).replace(/List$/, '') || undefined };
  return (isList(items) ? items : []).flatMap((item, index) =>
    isListKind(item) ? openList(item) : identified(isMap(item) && { ...type, ...item }, `has an item, ${index}, that `),
  );
}
