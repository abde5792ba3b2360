import { textAt } from '../../kube/fields';
import { parseImage } from '../../kube/image';
import { imagesIn, type ImageUse } from '../../kube/image-references';
import { groupBy } from '../../kube/multimap';
import { describeObject, type KubeObject } from '../../kube/object';
import type { Comparison } from './comparison';
import { pairContainers } from './containers';

/** One image that replaces another, or that nothing ran before, and where. */
export interface ImageChange {
  readonly before?: string;
  readonly after: string;
  readonly objects: readonly string[];
}

export function imageChanges({ before, added, changed, redactor }: Comparison): ImageChange[] {
  const changes = new Map<string, { before?: string; after: string; objects: Set<string> }>();
  const note = (object: KubeObject, old: string | undefined, after: string | undefined): void => {
    if (after === undefined || old === after) return;
    const key = JSON.stringify([old, after]);
    const change = changes.get(key) ?? { before: old, after, objects: new Set<string>() };
    changes.set(key, change);
    change.objects.add(describeObject(object));
  };

  // A password may look like an image.
  const usesIn = (object: KubeObject): ImageUse[] =>
    imagesIn(object).filter(
      ({ reference, path, ofContainer }) => ofContainer || redactor.leaves(reference, object, path),
    );
  const unpaired: [KubeObject, string][] = [];
  for (const pair of changed) {
    for (const [, old, now] of pairContainers(pair.before, pair.after)) {
      note(pair.after, textAt(old, 'image'), textAt(now, 'image'));
    }
    const [old, current] = [usesIn(pair.before), usesIn(pair.after)];
    const gone = without(old, current).filter(({ ofContainer }) => !ofContainer);
    const byPath = groupBy(gone, ({ path }) => path.join());
    const byRepository = groupBy(gone, repositoryOf);
    for (const use of without(current, old)) {
      const [predecessor] = byRepository.get(repositoryOf(use)) ?? byPath.get(use.path.join()) ?? [];
      if (predecessor) note(pair.after, predecessor.reference, use.reference);
      else unpaired.push([pair.after, use.reference]);
    }
  }
  for (const object of added) for (const { reference } of usesIn(object)) unpaired.push([object, reference]);

  if (unpaired.length > 0) {
    const known = new Set([...before.values()].flatMap(imagesIn).map(({ reference }) => reference));
    for (const { after } of changes.values()) known.add(after);
    for (const [object, image] of unpaired) if (!known.has(image)) note(object, undefined, image);
  }
  return [...changes.values()].map((change) => ({ ...change, objects: [...change.objects] }));
}

/** `repository:old -> new`, with digests cut to the length that people compare. */
export function describeImageChange({ before, after }: ImageChange): string {
  const short = (image: string): string => image.replace(/(@sha\d+:[a-f0-9]{12})[a-f0-9]+$/, '$1');
  if (before === undefined) return `${short(after)} (new)`;
  const repository = parseImage(before)?.repository;
  const stays = repository !== undefined && parseImage(after)?.repository === repository && after !== repository;
  return `${short(before)} -> ${short(stays ? after.slice(repository.length).replace(/^:/, '') : after)}`;
}

function without(uses: readonly ImageUse[], others: readonly ImageUse[]): ImageUse[] {
  const references = new Set(others.map(({ reference }) => reference));
  return uses.filter(({ reference }) => !references.has(reference));
}

function repositoryOf({ reference }: ImageUse): string {
  return parseImage(reference)?.repository ?? reference;
}
