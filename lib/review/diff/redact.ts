import { valueAt } from '../../kube/json';
import { groupBy } from '../../kube/multimap';
import type { KubeObject } from '../../kube/object';
import { contextAt, hideLines, isSecret, mask, maskText, type Context } from '../../kube/secrets';
import { isText } from './fields';
import { secretData } from './meaning';

/** Shorter values of Secrets, such as `admin` or `true`, are met everywhere by chance. */
const MIN_SECRET_LENGTH = 8;

interface KnownValues {
  readonly values: ReadonlySet<string>;
  /** The lengths of the values that start with some characters, the longest first. Many values may share a start. */
  readonly lengths: ReadonlyMap<string, readonly number[]>;
}

/** Makes values fit to print. Whatever a report says of an object's content passes through here. */
export class Redactor {
  private known?: KnownValues;

  /** @param objects The values of their Secrets are hidden wherever they are repeated. */
  constructor(private readonly objects: readonly KubeObject[]) {}

  /** A copy of a value without what looks like a credential. */
  value(value: unknown, context?: Context): unknown {
    return mask(value, context, (text) => this.withoutKnown(text));
  }

  text(text: string, context?: Context): string {
    return maskText(this.withoutKnown(text), context);
  }

  /** Whether a part of the text at a path would be printed. */
  leaves(part: string, object: KubeObject, path: readonly PropertyKey[]): boolean {
    const whole = valueAt(object, path);
    return this.text(isText(whole) && whole.includes(part) ? whole : part, contextAt(object, path)).includes(part);
  }

  private withoutKnown(text: string): string {
    const { values, lengths } = (this.known ??= knownValues(this.objects));
    if (values.size === 0) return text;
    let [masked, done] = ['', 0];
    for (let at = 0; at + MIN_SECRET_LENGTH <= text.length; at++) {
      const fitting = lengths.get(text.slice(at, at + MIN_SECRET_LENGTH));
      const longest = fitting?.find((length) => at + length <= text.length && values.has(text.slice(at, at + length)));
      const end = longest === undefined ? 0 : at + longest;
      if (end <= done) continue;
      masked += text.slice(done, at) + hideLines(text.slice(Math.max(at, done), end));
      done = end;
    }
    return masked + text.slice(done);
  }
}

function knownValues(objects: readonly KubeObject[]): KnownValues {
  const encoded = objects.filter(isSecret).flatMap((secret) => Object.values(secretData(secret)).filter(isText));
  const values = new Set(
    encoded.flatMap((value) => {
      const plain = Buffer.from(value, 'base64').toString().trim();
      return plain.length < MIN_SECRET_LENGTH ? [] : [plain, value];
    }),
  );
  const starts = groupBy(values, (value) => value.slice(0, MIN_SECRET_LENGTH));
  const lengthsOf = (alike: readonly string[]): number[] =>
    [...new Set(alike.map(({ length }) => length))].sort((a, b) => b - a);
  return { values, lengths: new Map([...starts].map(([start, alike]) => [start, lengthsOf(alike)])) };
}
