/** Finds the line that a person edits to change a field of what kustomize has built. */
import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { textAt } from '../../../kube/fields';
import { isList, valueAt } from '../../../kube/json';
import type { KubeObject } from '../../../kube/object';
import type { SourceDocument } from '../../../yaml/documents';
import type { SourceObject } from '../../../yaml/manifests';
import { items, nameOf, part, valuesIn } from '../../values/installations/installation';
import { Broken, orBroken } from '../failure';
import { fileAt } from '../tree';
import type { Gathering } from './gather';

type Path = readonly PropertyKey[];

/** @param origin What kustomize wrote into the object's annotation, with paths from `folder`. */
export function locator(
  gathering: Gathering,
  folder: string,
  json: KubeObject,
  origin: string,
): SourceObject['locate'] {
  const named = (key: string): string | undefined => {
    const path = new RegExp(`^${key}: (.*)$`, 'm').exec(origin)?.[1];
    return path && posix.join(folder, path);
  };
  return (path) => {
    const [file, generator] = [named('path'), named('configuredIn')];
    const root = gathering.kustomizations.get(generator ? posix.dirname(generator) : folder);
    const written = generator
      ? root && ['configMapGenerator', 'secretGenerator'].flatMap((key) => items(root, key))
      : readable(() => gathering.resources.get(file ?? '')?.documents ?? []);
    const own = likeliest(written ?? [], json);
    const value = valueAt(json, path);
    const isAsWritten = path.length === 0 || value === undefined || isDeepStrictEqual(valueAt(own?.value, path), value);
    const patched = isAsWritten ? undefined : placeInPatches(gathering, json, path, own && nameOf(own));
    return patched ?? own?.locate(generator ? [] : path) ?? root?.locate([]) ?? folder;
  };
}

/** A file that kustomize reads and we do not has no lines to show. */
function readable(read: () => SourceDocument[]): SourceDocument[] {
  try {
    return orBroken(read);
  } catch (error) {
    if (error instanceof Broken) return [];
    throw error;
  }
}

/** A name may have gained a prefix, a suffix or a hash. */
function likeliest(documents: readonly SourceDocument[], json: KubeObject): SourceDocument | undefined {
  const ofKind = documents.filter(({ value }) => (textAt(value, 'kind') ?? json.kind) === json.kind);
  const name = (document: SourceDocument): string => nameOf(document) ?? textAt(document.value, 'name') ?? '';
  const alike = ofKind.filter((document) => json.metadata.name.includes(name(document)));
  return alike.sort((a, b) => name(b).length - name(a).length)[0] ?? ofKind[0];
}

/** The last patch that sets the field. */
function placeInPatches(gathering: Gathering, json: KubeObject, path: Path, name?: string): string | undefined {
  const places = [...gathering.kustomizations].flatMap(([folder, kustomization]) =>
    ['patchesStrategicMerge', 'patches', 'patchesJson6902']
      .flatMap((key) => items(kustomization, key))
      .filter(({ value }) => (textAt(value, 'target', 'kind') ?? json.kind) === json.kind)
      .flatMap((entry) => {
        const field =
          typeof entry.value === 'string' ? entry : part(entry, textAt(entry.value, 'path') ? 'path' : 'patch');
        const file = fileAt(gathering.tree, posix.join(folder, String(field.value).slice(0, 1000)));
        const isTargeted = valueAt(entry.value, ['target']) !== undefined;
        return readable(() => file?.documents ?? valuesIn(field))
          .filter((patch) => isTargeted || (textAt(patch.value, 'kind') === json.kind && nameOf(patch) === name))
          .flatMap((patch) => placeInPatch(patch, json, path) ?? []);
      }),
  );
  return places.at(-1);
}

function placeInPatch(patch: SourceDocument, json: KubeObject, path: Path): string | undefined {
  if (!isList(patch.value)) return placeOfValue(patch, json, path);
  const places = items(patch).flatMap((operation) => {
    const keys = (textAt(operation.value, 'path') ?? '').split('/').slice(1);
    const leadsThere = keys.every((key, index) => key === '-' || key.replaceAll('~1', '/') === String(path[index]));
    const value = part(operation, 'value');
    return (
      (leadsThere && placeOfValue(value, valueAt(json, path.slice(0, keys.length)), path.slice(keys.length))) || []
    );
  });
  return places.at(-1);
}

/** Lists are merged by name, so an item may have another index in the patch. */
function placeOfValue(patch: SourceDocument, built: unknown, [key, ...rest]: Path): string | undefined {
  if (key === undefined) return isDeepStrictEqual(patch.value, built) ? patch.locate([]) : undefined;
  const candidates = isList(patch.value) ? items(patch) : [part(patch, key)];
  return candidates.map((inner) => placeOfValue(inner, valueAt(built, [key]), rest)).find(Boolean);
}
