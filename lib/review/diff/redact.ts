import { valueAt } from '../../kube/json';
import { append } from '../../kube/multimap';
import type { KubeObject } from '../../kube/object';
import { contextAt, hideLines, isSecret, mask, maskText, type Context } from '../../kube/secrets';
import { isText } from './fields';
import { secretData } from './meaning';

/** Shorter values of Secrets, such as `admin` or `true`, are met everywhere by chance. */
const MIN_SECRET_LENGTH = 8;

/** Makes values fit to print. Whatever a report says of an object's content passes through here. */
export class Redactor {
  /** The values of the Secrets, by their first characters. */
  private readonly known = new Map<string, string[]>();

  /** Learns the values of the Secrets among the objects, to know them where they are repeated. */
  constructor(objects: readonly KubeObject[]) {
    const encoded = objects.filter(isSecret).flatMap((secret) => Object.values(secretData(secret)).filter(isText));
    for (const value of new Set(encoded)) {
      const plain = Buffer.from(value, 'base64').toString().trim();
      if (plain.length < MIN_SECRET_LENGTH) continue;
      for (const form of [plain, value]) append(this.known, form.slice(0, MIN_SECRET_LENGTH), form);
    }
  }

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
    if (this.known.size === 0) return text;
    let [masked, done] = ['', 0];
    for (let at = 0; at + MIN_SECRET_LENGTH <= text.length; at++) {
      const candidates = this.known.get(text.slice(at, at + MIN_SECRET_LENGTH)) ?? [];
      const end = candidates.reduce(
        (most, one) => (text.startsWith(one, at) ? Math.max(most, at + one.length) : most),
        0,
      );
      if (end <= done) continue;
      masked += text.slice(done, at) + hideLines(text.slice(Math.max(at, done), end));
      done = end;
    }
    return masked + text.slice(done);
  }
}
