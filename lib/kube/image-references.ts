/** Finds the images that an object refers to: in containers, arguments, variables, ConfigMaps and custom resources. */
import { formatImage, namesRegistry, parseImage, type Image } from './image';
import { isList, isMap, setKey, type JsonMap } from './json';
import { groupOf, podTemplatePath, type KubeObject } from './object';
import { isBuiltInGroup } from './scope';

type Path = (string | number)[];

export interface ImageUse {
  /** As it is written. Only a container's own may be invalid: other text counts only if it parses. */
  readonly reference: string;
  /** The field that holds it, alone or within other text. */
  readonly path: Path;
  /** It is the `image` of a container. */
  readonly ofContainer: boolean;
}

/** Returns a reference to put in the place of this one, or nothing. */
type Visitor = (use: ImageUse) => string | undefined;

const CONTAINER_LISTS = new Set<unknown>(['containers', 'initContainers', 'ephemeralContainers']);
/** `image`, `--sidecar-image`, `pauseImage`, `RELATED_IMAGE_AGENT`. */
const IMAGE_NAME = /image(?:[-_]?(?:name|ref))?$|^related_image_/i;
/** A word that may be a reference, with the name before it if it is assigned. A URL is taken whole, and never parses. */
const WORD = /(?<![\w.-])(?:([\w.-]+)["']?(?:[ \t]*=|:[ \t]|:(?=["']))[ \t]*["']?)?([^\s"'=,;()[\]<>]+)/g;

export function imagesIn(object: KubeObject): ImageUse[] {
  const uses: ImageUse[] = [];
  rewriteImages(object, (use) => void uses.push(use));
  return uses;
}

/** Visits each reference, and changes the object in place where the visitor gives another. */
export function rewriteImages(object: KubeObject, visit: Visitor): void {
  const path: Path = [];

  function offer(reference: string, ofContainer: boolean = false): string {
    return visit({ reference, path: [...path], ofContainer }) ?? reference;
  }

  function inText(text: string, name: string): string {
    if (isImage(text, name)) return offer(text);
    if (!text.includes('/') && !/image/i.test(text)) return text;
    return text.replace(WORD, (match, assigned: string | undefined, word: string) =>
      isImage(word, assigned ?? '') ? match.slice(0, -word.length) + offer(word) : match,
    );
  }

  function inParts(parts: JsonMap, { repository, tag, digest }: Image): void {
    const changed = parseImage(offer(formatImage({ repository, tag, digest })));
    if (!changed) return;
    if (changed.repository !== repository) {
      const slash = parts.registry ? changed.repository.indexOf('/') : -1;
      if (parts.registry) parts.registry = changed.repository.slice(0, Math.max(slash, 0));
      parts.repository = changed.repository.slice(slash + 1);
    }
    if (changed.tag === tag && changed.digest === digest) return;
    // Charts without a `digest` value take it in the tag.
    if ('digest' in parts) Object.assign(parts, { tag: changed.tag ?? '', digest: changed.digest ?? '' });
    else parts.tag = [changed.tag ?? 'latest', changed.digest].filter(Boolean).join('@');
  }

  /** `name` is what the value is called: its key, its variable, or the flag before it. */
  function walk(value: unknown, key: string | number, name: string): unknown {
    path.push(key);
    let result = value;
    if (typeof value === 'string') {
      result = key === 'image' && CONTAINER_LISTS.has(path.at(-3)) ? offer(value, true) : inText(value, name);
    } else if (isList(value)) {
      value.forEach((item, index) => {
        const before = value[index - 1];
        const next = walk(item, index, typeof before === 'string' && before.startsWith('-') ? before : '');
        if (next !== item) value[index] = next;
      });
    } else if (isMap(value)) {
      const image = IMAGE_NAME.test(name) ? joinParts(value) : undefined;
      if (image) inParts(value, image);
      else walkFields(value, Object.keys(value));
    }
    path.pop();
    return result;
  }

  function walkFields(map: JsonMap, keys: readonly string[]): void {
    for (const key of keys) {
      if (key === 'metadata' || key === 'status') continue;
      const next = walk(map[key], key, nameOf(map, key, path.at(-1)));
      if (next !== map[key]) setKey(map, key, next);
    }
  }

  if (object.apiVersion === 'v1' && object.kind === 'ConfigMap') walkFields(object, ['data']);
  else if (podTemplatePath(object) || !isBuiltInGroup(groupOf(object))) walkFields(object, Object.keys(object));
}

function nameOf(map: JsonMap, key: string, parent: unknown): string {
  if (key === 'value' && typeof map.name === 'string') return map.name;
  const isImageField = (key === 'reference' && parent === 'image') || (key === 'name' && map.kind === 'DockerImage');
  return isImageField ? 'image' : key;
}

/** Called an image, text needs a tag or an owner. Otherwise it needs a digest, or a version and a registry's host name. */
function isImage(text: string, name: string): boolean {
  if (text.length > 512 || !/[:/]/.test(text)) return false;
  const named = IMAGE_NAME.test(name);
  const image = named || (text.includes(':') && text.includes('/')) ? parseImage(text) : undefined;
  if (!image) return false;
  if (named || image.digest) return true;
  // A taint or a label has the same form, `example.org/gpu:NoSchedule`, so the tag must look like a version.
  return namesRegistry(text) && /\d|^(latest|stable|main|master|edge)$/.test(image.tag ?? '');
}

/** An image as a chart's values have it: `{ registry, repository, tag, digest }`. */
function joinParts({ registry, repository, tag, digest }: JsonMap): Image | undefined {
  if (typeof repository !== 'string') return undefined;
  const part = (value: unknown): string =>
    typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  const full = [part(registry), repository].filter(Boolean).join('/');
  return parseImage(formatImage({ repository: full, tag: part(tag), digest: part(digest) }));
}
