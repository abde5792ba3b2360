/**
 * Reads a document of simple lines several times as fast as the whole parser, and gives up on anything else, errors
 * included. A property test holds the two against each other.
 */
import { constant } from '../kube/constants';
import type { JsonMap } from '../kube/json';
import { LIMITS } from './limits';
import { parseLine, type Line } from './simple-lines';

/** Most lines of a large input repeat. Parsing each once also makes their strings one, which halves the memory. */
const KNOWN_LINES = new Map<string, Line | 'blank'>();
const MAX_KNOWN_LINES = 20_000;
const MAX_KNOWN_LENGTH = 200;
const DOCUMENT_START = /^---(?: +#.*| *)\n/;
const END: Line = { indent: -1, isItem: false, column: -1, key: undefined, rest: { form: 'nothing' } };
const NEXT_TOP_KEY = /\n(?![ \n#-])/g;

/**
 * The values of documents' top keys, by their text. A fleet repeats most of its `rules` and `spec`s. Each is then parsed
 * once, held once and, as a constant, checked once. Whoever gives this must change nothing that is read.
 */
export type Sections = Map<string, object>;

/** The map that a document is, or `null` for an empty one. Nothing if it is not simple. */
export function readSimple(text: string, sections?: Sections): JsonMap | null | undefined {
  if (!text.endsWith('\n')) return undefined;
  return new SimpleReader(text, sections).read();
}

class SimpleReader {
  /** Where the line after the current one starts. */
  private offset: number;
  private line = END;
  private hasGivenUp = false;
  /** The items of the open lists. A list that is cut from here has no spare room. */
  private readonly items: unknown[] = [];

  constructor(
    private readonly text: string,
    private readonly sections?: Sections,
  ) {
    this.offset = DOCUMENT_START.exec(text)?.[0].length ?? 0;
  }

  read(): JsonMap | null | undefined {
    this.advance();
    const value = this.line === END || this.line.isItem ? null : this.map(1);
    return this.hasGivenUp || this.line !== END ? undefined : value;
  }

  /** Skips to the end, so that every open list and map closes. */
  private giveUp(): null {
    this.hasGivenUp = true;
    this.offset = this.text.length;
    this.line = END;
    return null;
  }

  private advance(): void {
    while (this.offset < this.text.length) {
      const written = this.nextLine();
      const line =
        written.length > MAX_KNOWN_LENGTH ? parseLine(written) : (KNOWN_LINES.get(written) ?? learn(written));
      if (line === undefined) this.giveUp();
      else if (line !== 'blank') {
        this.line = line;
        return;
      }
    }
    this.line = END;
  }

  private nextLine(): string {
    const start = this.offset;
    this.offset = this.text.indexOf('\n', start) + 1;
    return this.text.slice(start, this.offset - 1);
  }

  /** The map whose first key is on the current line, after its dash if it has one. */
  private map(depth: number): JsonMap {
    const { column } = this.line;
    const map: JsonMap = {};
    do {
      const { key } = this.line;
      if (key === undefined || key === '__proto__' || Object.hasOwn(map, key)) this.giveUp();
      // An object's metadata has its name, so it is never met again.
      else map[key] = column === 0 && key !== 'metadata' ? this.section() : this.value(column, true, depth);
    } while (this.line.indent === column && !this.line.isItem);
    if (this.line.indent > column) this.giveUp();
    return map;
  }

  /** The value of the current line's key, which is at the top. */
  private section(): unknown {
    if (!this.sections || this.line.rest.form !== 'nothing') return this.value(0, true, 1);
    NEXT_TOP_KEY.lastIndex = this.offset - 1;
    NEXT_TOP_KEY.test(this.text);
    const written = this.text.slice(this.offset, NEXT_TOP_KEY.lastIndex);
    const known = this.sections.get(written);
    if (known) {
      this.offset += written.length;
      this.advance();
      return constant(known);
    }
    const value = this.value(0, true, 1);
    const isWhole = !this.hasGivenUp && this.line.indent <= 0 && !this.line.isItem;
    if (isWhole && typeof value === 'object' && value !== null) this.sections.set(written, value);
    return value;
  }

  private list(depth: number): unknown[] {
    const { indent } = this.line;
    const start = this.items.length;
    do {
      const item = this.line.key === undefined ? this.value(indent, false, depth) : this.map(depth + 1);
      this.items.push(item);
    } while (this.line.indent === indent && this.line.isItem);
    if (this.line.indent > indent) this.giveUp();
    return this.items.splice(start);
  }

  /** What belongs to the current line's key or dash, which is at `column`. */
  private value(column: number, isOfKey: boolean, depth: number): unknown {
    const { rest } = this.line;
    if (depth >= LIMITS.nesting - 1) return this.giveUp();
    const block = rest.form === 'block' ? this.block(column, rest.endsInBreak) : undefined;
    this.advance();
    if (rest.form === 'scalar') return rest.value;
    if (rest.form === 'list') return [...rest.items];
    if (rest.form !== 'nothing') return rest.form === 'emptyMap' ? {} : block;
    const { indent, isItem, key } = this.line;
    if (isItem && (indent > column || (isOfKey && indent === column))) return this.list(depth + 1);
    if (indent <= column) return null;
    return key === undefined ? this.value(column, false, depth) : this.map(depth + 1);
  }

  private block(column: number, endsInBreak: boolean): string | null {
    const indent = this.spacesAhead();
    if (indent <= column || /[\t\n]/.test(this.text.charAt(this.offset + indent))) return this.giveUp();
    const lines: string[] = [];
    while (this.offset < this.text.length) {
      const spaces = this.spacesAhead();
      if (spaces < indent && this.text[this.offset + spaces] !== '\n') break;
      lines.push(this.nextLine().slice(indent));
    }
    while (lines.at(-1) === '') lines.pop();
    return lines.join('\n') + (endsInBreak ? '\n' : '');
  }

  private spacesAhead(): number {
    let end = this.offset;
    while (this.text[end] === ' ') end++;
    return end - this.offset;
  }
}

function learn(written: string): Line | 'blank' | undefined {
  const line = parseLine(written);
  if (KNOWN_LINES.size >= MAX_KNOWN_LINES) KNOWN_LINES.clear();
  if (line) KNOWN_LINES.set(written, line);
  return line;
}
