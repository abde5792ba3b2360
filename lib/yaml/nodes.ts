/** Turns the parser's events into JSON. No message here quotes a value, which may be a password. */
import { isUtf8 } from 'node:buffer';
import { COLLECTION_STYLE, EVENT_ID, SCALAR_STYLE, type Event, type ScalarEvent } from 'js-yaml';
import { show } from '../kube/errors';
import { deepCopy, isList, isMap, setKey, type JsonMap } from '../kube/json';
import { BAD_TAG, TOO_DEEP, type Fail, type Syntax } from './events';
import { LIMITS } from './limits';
import { offsetOf } from './places';
import { disagreement, scalarText } from './scalar-text';
import { isExactKey, isRounded, plainScalar } from './scalars';

/** How a kind of input differs from what kubectl reads. */
export interface Dialect {
  /** Of a key that is given twice the last counts, as when Helm applies a manifest. */
  readonly lastKeyWins?: boolean;
  /** Tags whose scalars are read as text, such as Ansible's `!unsafe`. */
  readonly textTags?: readonly string[];
  /** As Helm reads values: it rounds a long number, and adds no line break to a file that ends without one. */
  readonly chartValues?: boolean;
}

/** What aliases have added to a file so far. */
export interface Expansion {
  values: number;
  bytes: number;
}

interface Anchored extends Readonly<Expansion> {
  readonly value: unknown;
  readonly height: number;
}

const SCALAR_TAGS = new Map([
  ['!!int', Number.isInteger],
  ['!!float', Number.isFinite],
  ['!!bool', (value: unknown): boolean => typeof value === 'boolean'],
  ['!!null', (value: unknown): boolean => value === null],
]);
/** The API server keeps the bounds of a schema as floats too. */
const FLOAT_KEYS = ['minimum', 'maximum'];

/** Reads one document, with aliases and merge keys resolved, in linear time and within the limits. */
export class NodeReader {
  /** A name without a value is that of a node which is still open. */
  private readonly anchors = new Map<string, Anchored | undefined>();
  private readonly text: string;
  private readonly events: readonly Event[];
  /** The first event opens the document. */
  private index = 1;
  private values = 0;
  private bytes = 0;
  private deepest = 0;
  private inBrackets = false;

  constructor(
    syntax: Syntax,
    private readonly dialect: Dialect,
    private readonly expansion: Expansion,
    private readonly failAt: Fail,
  ) {
    this.text = syntax.text;
    this.events = syntax.events;
  }

  /** The next value. `key` is the one that it stands under. */
  read(depth: number = 0, key: string = ''): unknown {
    const event = this.events[this.index++];
    if (!event || !('anchorStart' in event)) return null;
    if (event.anchorStart < 0) return this.content(event, depth, key);

    const name = this.text.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) return this.alias(name, event, depth);
    if (/[^\w-]/.test(name)) {
      this.fail(event, 'a value starts with "&", and no name of an anchor follows. Put text in quotes.');
    }
    const { values, bytes, deepest } = this;
    this.anchors.set(name, undefined);
    this.deepest = depth;
    const value = this.content(event, depth, key);
    const size = { values: this.values - values, bytes: this.bytes - bytes, height: this.deepest - depth };
    if (!this.anchors.get(name)) this.anchors.set(name, { value, ...size });
    this.deepest = Math.max(this.deepest, deepest);
    return value;
  }

  private fail(event: Event | undefined, message: string): never {
    const placed =
      offsetOf(event) >= 0 ? event : this.events.slice(0, this.index).findLast((one) => offsetOf(one) >= 0);
    return this.failAt(this.text, offsetOf(placed), message);
  }

  /** Whether the list or map goes on. If not, this passes its end. */
  private hasMore(): boolean {
    if (this.events[this.index]?.type !== EVENT_ID.POP) return true;
    this.index++;
    return false;
  }

  private content(event: Event, depth: number, key: string): unknown {
    this.values++;
    if (depth > this.deepest) this.deepest = depth;
    if (event.type === EVENT_ID.SCALAR) return this.scalar(event, key);
    if (depth >= LIMITS.nesting) this.fail(event, TOO_DEEP);
    const around = this.inBrackets;
    this.inBrackets = 'style' in event && event.style === COLLECTION_STYLE.FLOW;
    const value = event.type === EVENT_ID.MAPPING ? this.map(depth + 1) : this.list(depth + 1);
    this.inBrackets = around;
    return value;
  }

  private list(depth: number): unknown[] {
    const list: unknown[] = [];
    while (this.hasMore()) list.push(this.read(depth));
    return list;
  }

  private alias(name: string, event: Event, depth: number): unknown {
    const target =
      this.anchors.get(name) ??
      this.fail(event, 'a value starts with "*", and names no anchor above it. Define that, or put text in quotes.');
    this.values += target.values;
    this.bytes += target.bytes;
    this.deepest = Math.max(this.deepest, depth + target.height);
    if (this.deepest > LIMITS.nesting) this.fail(event, TOO_DEEP);
    if ((this.expansion.values += target.values) > LIMITS.aliasedValues) {
      this.fail(event, `aliases expand to more than ${LIMITS.aliasedValues} values. Use fewer.`);
    }
    if ((this.expansion.bytes += target.bytes) > LIMITS.aliasedMebibytes * 2 ** 20) {
      this.fail(event, `aliases expand to more than ${LIMITS.aliasedMebibytes} MiB of text. Use fewer.`);
    }
    return deepCopy(target.value);
  }

  private tagOf({ tagStart, tagEnd }: ScalarEvent): string | undefined {
    return tagStart < 0 ? undefined : this.text.slice(tagStart, tagEnd).replace(/^!<tag:yaml.org,2002:(.*)>$/, '!!$1');
  }

  private scalar(event: ScalarEvent, key: string): unknown {
    const doubt = disagreement(this.text, event, this.inBrackets);
    if (doubt) this.fail(event, doubt);
    const text = scalarText(this.text, event);
    this.bytes += text.length;
    const tag = this.tagOf(event);
    if (tag === undefined) return event.style === SCALAR_STYLE.PLAIN ? this.plain(event, text, key) : text;
    if (['!', '!!str', '!!merge', ...(this.dialect.textTags ?? [])].includes(tag)) return text;
    if (tag === '!!binary') return this.binary(event, text);
    const fits = SCALAR_TAGS.get(tag) ?? this.fail(event, BAD_TAG);
    const value = this.plain(event, text, key);
    return fits(value) ? value : this.fail(event, `the value is no ${tag}. Remove the tag.`);
  }

  private plain(event: ScalarEvent, text: string, key: string): unknown {
    const value = plainScalar(text);
    if (typeof value !== 'number') return value;
    if (Number.isNaN(value)) this.fail(event, 'infinity and "not a number" have no form in JSON. Quote the value.');
    if (isRounded(text, value) && !this.dialect.chartValues && !FLOAT_KEYS.includes(key)) {
      this.fail(event, 'a whole number of this length would lose its last digits here. Quote it, if its field allows.');
    }
    return value;
  }

  private binary(event: ScalarEvent, text: string): string {
    const encoded = text.replaceAll('\n', '');
    const bytes = Buffer.from(encoded, 'base64');
    if (bytes.toString('base64') === encoded && isUtf8(bytes)) return bytes.toString();
    return this.fail(
      event,
      '!!binary must be UTF-8 text in base64. For other bytes, remove the tag and use binaryData.',
    );
  }

  private map(depth: number): JsonMap {
    const map: JsonMap = {};
    /** The keys that only a merge has given. */
    let merged: Set<string> | undefined;
    while (this.hasMore()) {
      const event = this.events[this.index];
      const key = this.key(event, this.read(depth));
      const value = this.read(depth, key);
      if (key === '<<' && this.isMerge(event)) this.merge(map, value, (merged ??= new Set()), event);
      else {
        if (Object.hasOwn(map, key) && !merged?.delete(key) && !this.dialect.lastKeyWins) {
          this.fail(event, `the key ${show(key)} is given twice. Remove one.`);
        }
        setKey(map, key, value);
      }
    }
    return map;
  }

  private key(event: Event | undefined, key: unknown): string {
    if (typeof key === 'string') return key;
    if (typeof key === 'boolean' || (typeof key === 'number' && isExactKey(key))) return String(key);
    return this.fail(event, 'a key must be text. Quote it; a {{ template }} must be rendered first.');
  }

  private isMerge(event: Event | undefined): boolean {
    if (event?.type !== EVENT_ID.SCALAR) return false;
    const tag = this.tagOf(event);
    return tag === undefined ? event.style === SCALAR_STYLE.PLAIN : tag === '!!merge' || tag === '!';
  }

  private merge(map: JsonMap, value: unknown, merged: Set<string>, event: Event | undefined): void {
    // Of several maps, the first wins.
    for (const source of isList(value) ? value.toReversed() : [value]) {
      if (!isMap(source)) this.fail(event, '<< takes a map or a list of maps.');
      for (const [key, item] of Object.entries(source)) {
        if (Object.hasOwn(map, key) && !merged.has(key)) {
          // Helm would let the merge win, against the YAML specification.
          this.fail(event, `<< brings the key ${show(key)}, which is also given above it. Put << first.`);
        }
        merged.add(key);
        setKey(map, key, item);
      }
    }
  }
}
