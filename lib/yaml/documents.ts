import { EVENT_ID } from 'js-yaml';
import { GroundworkError } from '../kube/errors';
import { reportProgress } from '../kube/progress';
import { parseSyntax, type Fail } from './events';
import { NodeReader, type Dialect } from './nodes';
import { placeAt, placesIn, type Place } from './places';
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
/** Before a line of three dashes, unless that follows a directive. */
const DOCUMENT_START = /(?=^---(?:\s|$))(?<!^%.*\n)/m;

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
): SourceDocument[] {
  const clean = source
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replace(HELM_HEADER, '');
  const whole = dialect.chartValues || clean.endsWith('\n') ? clean : `${clean}\n`;
  const place = (line: number): string => (typeof name === 'string' ? `${name}:${line}` : name(line));
  const refuse = (pattern: RegExp, message: string): void => {
    const offset = whole.search(pattern);
    if (offset !== -1) throw new GroundworkError({ where: place(lineAt(whole, offset)), message });
  };
  refuse(
    CONTROL_CHARACTER,
    'holds a control character, so it is not YAML. Check that it is the right file, and save it as UTF-8.',
  );
  refuse(UNICODE_BREAK, 'holds a Unicode line separator. Remove it, or write it as an escape in double quotes.');

  const expansion = { values: 0, bytes: 0 };
  let linesAbove = 0;
  return whole.split(DOCUMENT_START).flatMap((part) => {
    const first = linesAbove;
    linesAbove += lineAt(part, part.length) - 1;
    const at = (text: string, offset: number): string => place(first + lineAt(text, offset));
    const fail: Fail = (text, offset, message) => {
      throw new GroundworkError({ where: at(text, Math.min(offset, text.length - 1)), message });
    };
    const syntax = parseSyntax(part, fail);
    if (syntax.events.findLastIndex(({ type }) => type === EVENT_ID.DOCUMENT) > 0) {
      fail(part, part.search(/^\.\.\./m), 'kubectl ignores what follows "...". Start the next document with "---".');
    }
    const value = new NodeReader(syntax, dialect, expansion, fail).read();
    return value === null ? [] : new SourceDocument(value, locator(part, at, fail));
  });
}

/** Parses the document again when a place is asked for: keeping all places would take many times the memory. */
function locator(part: string, at: (text: string, offset: number) => string, fail: Fail): SourceDocument['locate'] {
  let found: { text: string; root: Place } | undefined;
  return (path) => {
    if (!found) {
      const syntax = parseSyntax(part, fail);
      found = { text: syntax.text, root: placesIn(syntax) };
    }
    return at(found.text, placeAt(found.root, path).offset);
  };
}
