/** Finds the images that an object refers to: in containers, arguments, variables, ConfigMaps and custom resources. */
import { formatPath } from './field-path';
import { formatImage, parseImage } from './image';
import { imageFieldsOf, type FieldTest, type ImageField } from './image-fields';
import { guessImage, isCalledImage, type Guess } from './image-guesses';
import { readImageParts, writeImageParts, type ImageParts } from './image-parts';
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
  /** Set unless it is certain to be an image. */
  readonly guess?: Guess;
  /** The flag, variable or key within text that it is assigned to, where the path does not tell. */
  readonly key?: string;
  /** It lies in a field that is known or said to hold images. */
  readonly inField?: boolean;
}

/** Returns a reference to put in the place of this one, or nothing. */
type Visitor = (use: ImageUse) => string | undefined;

const CONTAINER_LISTS = new Set<unknown>(['containers', 'initContainers', 'ephemeralContainers']);
/** A word that may be a reference, with the name before it if it is assigned. A URL is taken whole, and never parses. */
const WORD = /(?<![\w.-])(?:([\w.-]+)["']?(?:[ \t]*=|:[ \t]|:(?=["']))[ \t]*["']?)?([^\s"'=,;()[\]<>]+)/g;
/** A guess needs the name of an image, or a path with a tag or a digest. */
const MAY_HOLD_IMAGE = /image|\/[\w.@-]+:/i;

/** Every reference, certain or guessed. */
export function imagesIn(object: KubeObject): ImageUse[] {
  return imagesWith(object, []);
}

/** The same, with the fields that a user names. */
export function imagesWith(object: KubeObject, named: readonly ImageField[]): ImageUse[] {
  const uses: ImageUse[] = [];
  new ImageWalk(object, named, (use) => void uses.push(use)).run();
  return uses;
}

/** Changes, in place, the references that are certain to be images. */
export function rewriteImages(
  object: KubeObject,
  named: readonly ImageField[],
  replace: (reference: string) => string,
): void {
  new ImageWalk(object, named, ({ reference, guess }) => (guess ? undefined : replace(reference))).run();
}

class ImageWalk {
  private readonly path: Path = [];
  private readonly fields: readonly FieldTest[];
  /** Within a part that is searched only for the fields that are known. */
  private quiet = false;

  constructor(
    private readonly object: KubeObject,
    named: readonly ImageField[],
    private readonly visit: Visitor,
  ) {
    this.fields = imageFieldsOf(object, named);
  }

  run(): void {
    const { object } = this;
    const isCore = (kind: string): boolean => object.apiVersion === 'v1' && object.kind === kind;
    const mayHoldImages = podTemplatePath(object) || !isBuiltInGroup(groupOf(object));
    this.quiet = !(mayHoldImages || isCore('ConfigMap') || isCore('PodTemplate'));
    if (!this.quiet || this.fields.length > 0) this.inFields(object, ['apiVersion', 'kind']);
  }

  /** `name` is what the value is called: its key, its variable, or the flag before it. */
  private inValue(value: unknown, key: string | number, name: string, parent: unknown): unknown {
    this.path.push(key);
    let result = value;
    if (typeof value === 'string') {
      result = key === 'image' && this.isContainer(parent) ? this.ofContainer(value, parent) : this.inText(value, name);
    } else if (isList(value)) {
      value.forEach((item, index) => {
        const before = value[index - 1];
        const next = this.inValue(item, index, typeof before === 'string' && before[0] === '-' ? before : '', value);
        if (next !== item) value[index] = next;
      });
    } else if (isMap(value)) this.inMap(value, name);
    this.path.pop();
    return result;
  }

  private inMap(map: JsonMap, name: string): void {
    const isKnown = this.isKnown(name, false);
    const mayBeImage = map.image !== undefined || map.repository !== undefined || isCalledImage(name);
    const parts = (isKnown || (mayBeImage && !this.quiet)) && readImageParts(map, isKnown || isCalledImage(name));
    if (parts && (isKnown || !this.holdsCertainImage(map))) {
      this.inParts(map, parts, isKnown ? undefined : parts.image.tag || parts.image.digest ? 'likely' : 'possible');
      this.inFields(map, parts.names);
    } else this.inFields(map, []);
  }

  private inFields(map: JsonMap, skipped: readonly string[]): void {
    const { quiet } = this;
    for (const key of Object.keys(map)) {
      this.quiet = quiet || key === 'metadata' || key === 'status' || key === 'binaryData';
      if (skipped.includes(key) || (this.quiet && this.fields.length === 0)) continue;
      const next = this.inValue(map[key], key, nameOf(map, key, this.path.at(-1)), map);
      if (next !== map[key]) setKey(map, key, next);
    }
    this.quiet = quiet;
  }

  private inParts(map: JsonMap, parts: ImageParts, guess?: Guess): void {
    const reference = formatImage(parts.image);
    const next = this.offer(reference, { guess, inField: !guess });
    const image = next === reference ? undefined : parseImage(next);
    if (image) writeImageParts(map, parts, image);
  }

  private inText(text: string, name: string): string {
    const key = name && name !== this.path.at(-1) ? name : undefined;
    const isKnown = this.isKnown(name, false) || this.isImageVolume();
    if (isKnown && parseImage(text)) return this.offer(text, { key, inField: true });
    const guess = this.guess(text, name);
    if (guess) return this.offer(text, { guess, key });
    if (this.fields.length === 0 && !MAY_HOLD_IMAGE.test(text)) return text;
    return text.replace(WORD, (match, assigned: string | undefined, word: string) => {
      const guess = this.guess(word, assigned ?? '');
      // A field that is said to hold images may hold several, or one within a script.
      const isCertain = (isKnown && guess === 'likely') || (this.isKnown(assigned ?? '', true) && parseImage(word));
      if (!isCertain && !guess) return match;
      const use = { guess: isCertain ? undefined : guess, key: assigned ?? key, inField: isKnown || !!isCertain };
      return match.slice(0, -word.length) + this.offer(word, use);
    });
  }

  private guess(text: string, name: string): Guess | undefined {
    return this.quiet ? undefined : guessImage(text, name);
  }

  private ofContainer(image: string, { name }: JsonMap): string {
    // Istio's injector looks for this very word.
    const isPlaceholder = image === 'auto' && name === 'istio-proxy';
    // A policy's pattern, or a template that an operator fills in.
    const isPattern = !podTemplatePath(this.object) && /[{$*?!|]/.test(image);
    return isPlaceholder || isPattern ? image : this.offer(image, { ofContainer: true });
  }

  private offer(reference: string, use: Partial<ImageUse>): string {
    return this.visit({ reference, path: [...this.path], ofContainer: false, ...use }) ?? reference;
  }

  private isKnown(name: string, isPart: boolean): boolean {
    if (this.fields.length === 0) return false;
    const at = formatPath(this.path);
    return this.fields.some((test) => test(at, name, isPart));
  }

  /** Whether a map's `image` is one by itself, whatever stands beside it. */
  private holdsCertainImage(map: JsonMap): boolean {
    this.path.push('image');
    const isCertain = typeof map.image === 'string' && (this.isContainer(map) || this.isKnown('image', false));
    this.path.pop();
    return isCertain;
  }

  /** Outside a pod's spec, a list called `containers` may hold anything, so the item must be plainly one. */
  private isContainer(item: unknown): item is JsonMap {
    if (this.quiet || !isMap(item) || !CONTAINER_LISTS.has(this.path.at(-3))) return false;
    if (this.isInPodSpec(3)) return true;
    const image = typeof item.image === 'string' ? parseImage(item.image) : undefined;
    return typeof item.name === 'string' && (image?.tag ?? image?.digest) !== undefined;
  }

  private isImageVolume(): boolean {
    const { path } = this;
    return path.at(-1) === 'reference' && path.at(-2) === 'image' && path.at(-4) === 'volumes' && this.isInPodSpec(4);
  }

  /** Whether the map so many levels up is a pod's spec. */
  private isInPodSpec(levels: number): boolean {
    const [spec, owner] = [this.path.at(-levels - 1), this.path.at(-levels - 2)];
    if (owner === undefined) return spec === 'spec' && podTemplatePath(this.object) !== undefined;
    return spec === 'podSpec' || (spec === 'spec' && /^(pod)?template$/i.test(String(owner)));
  }
}

function nameOf(map: JsonMap, key: string, parent: unknown): string {
  if (key === 'value' && typeof map.name === 'string') return map.name;
  const isImageField = (key === 'reference' && parent === 'image') || (key === 'name' && map.kind === 'DockerImage');
  return isImageField ? 'image' : key;
}
