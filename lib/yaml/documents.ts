import { EVENT_ID } from 'js-yaml';
import { GroundworkError } from '../kube/errors';
import { reportProgress } from '../kube/progress';
import { parseSyntax, type Fail } from './events';
import { LIMITS } from './limits';
import { NodeReader, type Dialect, type Expansion } from './nodes';
import { placeAt, placesIn, type Place } from './places';
import { readSimple, type Sections } from './simple';
import { jsonStarts, yamlStarts } from './stream';
import { displayName, lineAt, readText } from './text';

/** One parsed YAML document that remembers where its parts were written. */
export class SourceDocument {
  constructor(
    readonly value: unknown,
    /** The file and line of the key at a path, or of its nearest parent that is there. */
    readonly locate: (path: readonly PropertyKey[]) => string,
  ) {}
}

/** What `helm get values` prints above the values. */
const HELM_HEADER = /^(?:USER-SUPPLIED|COMPUTED) VALUES:[ \t]*$/m;
const CONTROL_CHARACTER = /[\0-\x08\v\f\x0e-\x1f]/;
/** kubectl breaks a line at these, and YAML 1.2 does not. The two agree inside a word in quotes. */
const UNICODE_BREAK = /\x85|[\u2028\u2029](?:(?!\S)|(?<!"[^\n]*\S[^]))/;
/** Text without these needs no cleaning, and holds nothing that parsers disagree on. */
const UNUSUAL = /[\0-\x08\v-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/;
const TOO_LARGE = `has more than ${LIMITS.documentEntries} keys and items in one document. Split it into several.`;
/** Each starts at most two values. */
const INDICATOR = /[,[{]|[-:?]\s/g;

/** The non-empty documents of a YAML or JSON file; `-` is standard input. */
export function readDocuments(file: string, dialect?: Dialect): SourceDocument[] {
  reportProgress('reading', file);
  return parseDocuments(readText(file), displayName(file), dialect);
}

/** The non-empty documents of a YAML stream, as Helm and kubectl read it. `name` is the file's, or names a line. */
export function parseDocuments(
  source: string,
  name: string | ((line: number) => string),
  dialect: Dialect = {},
  sections?: Sections,
): SourceDocument[] {
  const place = (line: number): string => (typeof name === 'string' ? `${name}:${line}` : name(line));
  const isUsual = !UNUSUAL.test(source);
  const text = isUsual ? source : cleaned(source, place);
  const clean = text.includes('VALUES:') ? text.replace(HELM_HEADER, '') : text;
  const whole = dialect.chartValues || clean.endsWith('\n') ? clean : `${clean}\n`;
  const stream = new Stream(whole, (dialect.chartValues ? undefined : jsonStarts(whole)) ?? yamlStarts(whole), place);
  const mayBeSimple = isUsual || !UNUSUAL.test(whole);

  const expansion = { values: 0, bytes: 0 };
  const documents: SourceDocument[] = [];
  for (let index = 0; index < stream.starts.length; index++) {
    const part = stream.part(index);
    if (isTooLarge(part)) stream.fail(index)(part, 0, TOO_LARGE);
    const simple = mayBeSimple ? readSimple(part, sections) : undefined;
    const value = simple === undefined ? readWhole(part, dialect, expansion, stream.fail(index)) : simple;
    if (value !== null) documents.push(new SourceDocument(value, stream.locate.bind(stream, index)));
  }
  return documents;
}

function cleaned(source: string, place: (line: number) => string): string {
  const text = source.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const refuse = (pattern: RegExp, message: string): void => {
    const offset = text.search(pattern);
    if (offset !== -1) throw new GroundworkError({ where: place(lineAt(text, offset)), message });
  };
  refuse(
    CONTROL_CHARACTER,
    'holds a control character, so it is not YAML. Check that it is the right file, and save it as UTF-8.',
  );
  refuse(UNICODE_BREAK, 'holds a Unicode line separator. Remove it, or write it as an escape in double quotes.');
  return text;
}

function isTooLarge(part: string): boolean {
  if (part.length <= LIMITS.documentEntries) return false;
  const indicators = part.matchAll(INDICATOR);
  for (let count = 0; count <= LIMITS.documentEntries; count++) if (indicators.next().done) return false;
  return true;
}

function readWhole(part: string, dialect: Dialect, expansion: Expansion, fail: Fail): unknown {
  const syntax = parseSyntax(part, fail);
  if (syntax.events.findLastIndex(({ type }) => type === EVENT_ID.DOCUMENT) > 0) {
    fail(part, part.search(/^\.\.\./m), 'kubectl ignores what follows "...". Start the next document with "---".');
  }
  return new NodeReader(syntax, dialect, expansion, fail).read();
}

/** A file's documents as text. One is parsed again when a place is asked for: keeping all would take much memory. */
class Stream {
  private linesAbove?: number[];
  private places?: Map<number, { text: string; root: Place }>;

  constructor(
    private readonly text: string,
    readonly starts: readonly number[],
    private readonly place: (line: number) => string,
  ) {}

  part(index: number): string {
    return this.text.slice(this.starts[index], this.starts[index + 1]);
  }

  fail(index: number): Fail {
    return (text, offset, message) => {
      throw new GroundworkError({ where: this.at(index, text, Math.min(offset, text.length - 1)), message });
    };
  }

  locate(index: number, path: readonly PropertyKey[]): string {
    this.places ??= new Map();
    let found = this.places.get(index);
    if (!found) {
      const syntax = parseSyntax(this.part(index), this.fail(index));
      found = { text: syntax.text, root: placesIn(syntax) };
      this.places.set(index, found);
    }
    return this.at(index, found.text, placeAt(found.root, path).offset);
  }

  private at(index: number, text: string, offset: number): string {
    let count = 0;
    this.linesAbove ??= this.starts.map(
      (_, one) => (count += one === 0 ? 0 : lineAt(this.part(one - 1), Infinity) - 1),
    );
    return this.place((this.linesAbove[index] ?? 0) + lineAt(text, offset));
  }
}
