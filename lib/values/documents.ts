import { readFileSync } from 'node:fs';
import { isMap as isMapNode, isNode, isScalar, isSeq, LineCounter, parseAllDocuments, type Tags } from 'yaml';
import { GroundworkError, messageOf, throwIfAny } from '../core/errors';

/** One parsed YAML document that remembers where its parts were written. */
export class SourceDocument {
  constructor(
    readonly value: unknown,
    /** The file and line of the key at a path, or of its nearest parent that is there. */
    readonly locate: (path: readonly PropertyKey[]) => string,
  ) {}
}

/** The non-empty documents of a YAML or JSON file; `-` is standard input. */
export function readDocuments(file: string): SourceDocument[] {
  const name = file === '-' ? 'standard input' : file;
  let text: string;
  try {
    text = readFileSync(file === '-' ? 0 : file, 'utf8');
  } catch (error) {
    throw new GroundworkError({ where: name, message: `cannot be read (${messageOf(error)}). Check the path.` });
  }
  return parseDocuments(text, name);
}

/** Go's parser, which Helm and kubectl use, reads YAML 1.1 but keeps dates and `12:30` as text. */
function goTags(tags: Tags): Tags {
  return tags.filter((tag) => typeof tag === 'string' || (tag.format !== 'TIME' && !tag.tag.endsWith(':timestamp')));
}

/** The non-empty documents of a YAML stream, as Helm and kubectl read it. */
export function parseDocuments(text: string, name: string): SourceDocument[] {
  const lineCounter = new LineCounter();
  const at = (offset: number): string => `${name}:${lineCounter.linePos(offset).line}`;
  const documents = parseAllDocuments(text, { version: '1.1', customTags: goTags, lineCounter, prettyErrors: false });
  throwIfAny(
    documents.flatMap(({ errors }) => errors.map(({ pos, message }) => ({ where: at(pos[0]), message }))).slice(0, 1),
  );
  return documents
    .map((document) => new SourceDocument(document.toJS(), (path) => at(offsetOf(document.contents, path))))
    .filter(({ value }) => value !== null);
}

function offsetOf(root: unknown, path: readonly PropertyKey[]): number {
  let [node, marker] = [root, root];
  for (const key of path) {
    if (isMapNode(node)) {
      const pair = node.items.find((item) => isScalar(item.key) && String(item.key.value) === String(key));
      if (!pair) break;
      [node, marker] = [pair.value, pair.key];
    } else if (isSeq(node) && typeof key === 'number') {
      node = marker = node.items[key];
    } else break;
  }
  return (isNode(marker) ? marker.range?.[0] : undefined) ?? 0;
}
