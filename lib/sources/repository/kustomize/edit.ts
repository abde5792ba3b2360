import { listAt } from '../../../kube/fields';
import { deepCopy, isMap, type JsonMap } from '../../../kube/json';
import { SourceDocument } from '../../../yaml/documents';

/** What Flux or Argo CD writes into a kustomization before it builds that. */
export interface Edits {
  readonly set?: JsonMap;
  /** Items to append to lists. They keep their own places. */
  readonly add?: Readonly<Record<string, readonly SourceDocument[]>>;
  readonly images?: readonly JsonMap[];
}

export function edited({ value, locate }: SourceDocument, { set = {}, add = {}, images = [] }: Edits): SourceDocument {
  if (!isMap(value)) return new SourceDocument(value, locate);
  const result = { ...deepCopy(value), ...deepCopy(set) };
  for (const [key, added] of Object.entries(add)) {
    if (added.length > 0) result[key] = [...listAt(value, key), ...added.map((item) => item.value)];
  }
  for (const image of images) {
    const listed = listAt(result, 'images').filter(isMap);
    const old = listed.find(({ name }) => name === image.name);
    const kept = image.newTag || image.digest ? { newName: old?.newName } : old;
    const merged = { ...kept, ...deepCopy(image) };
    result.images = old ? listed.map((one) => (one === old ? merged : one)) : [...listed, merged];
  }
  return new SourceDocument(result, (path) => {
    const [key, index, ...rest] = path;
    const added = add[String(key)]?.[Number(index) - listAt(value, String(key)).length];
    return added ? added.locate(rest) : locate(path);
  });
}
