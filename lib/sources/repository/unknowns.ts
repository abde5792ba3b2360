import { createHash } from 'node:crypto';
import { isMap, valueAt } from '../../kube/json';
import type { KubeObject } from '../../kube/object';
import { UNSTABLE } from '../helm/unstable';
import { OutOfReach } from './failure';

const TOKEN = /unknown[\da-f]{8}/gi;

/** Values that only the cluster knows. In an object, each stands as the expression that names it: `${DOMAIN}`. */
export class Unknowns {
  private readonly byToken = new Map<string, string>();

  add(expression: string): string {
    this.byToken.set(`unknown${createHash('sha256').update(expression).digest('hex').slice(0, 8)}`, expression);
    return expression;
  }

  in(text: string): string[] {
    return text.includes('${')
      ? [...this.byToken.values()].filter(
          (expression) => text.includes(expression) || text.includes(escaped(expression)),
        )
      : [];
  }

  private areIn(text: string): boolean {
    return this.in(text).length > 0;
  }

  isWhole(value: unknown): boolean {
    return [...this.byToken.values()].some((expression) => expression === value);
  }

  /** The text, if nothing in it is unknown. */
  known<Text extends string | undefined>(text: Text): Text {
    if (text !== undefined && this.areIn(text)) throw new OutOfReach(`only the cluster knows what ${text} stands for.`);
    return text;
  }

  /** Makes a plain word of each, since a chart writes values into YAML, in which a brace is syntax. */
  hide<T>(value: T): T {
    return inText(value, (json) =>
      [...this.byToken]
        .sort(([, a], [, b]) => b.length - a.length)
        .reduce((text, [token, expression]) => text.replaceAll(escaped(expression), token), json),
    );
  }

  reveal<T>(value: T): T {
    if (this.byToken.size === 0) return value;
    return inText(value, (json) =>
      json.replace(TOKEN, (token) => escaped(this.byToken.get(token.toLowerCase()) ?? token)),
    );
  }

  /** As `reveal`, and also within the base64 of a Secret. */
  revealIn(object: KubeObject): KubeObject {
    const revealed = this.reveal(object);
    if (object.kind !== 'Secret' || !isMap(revealed.data) || this.byToken.size === 0) return revealed;
    const data = Object.entries(revealed.data).map(([key, value]): [string, unknown] => {
      const text = Buffer.from(String(value), 'base64').toString();
      return [key, this.reveal(text) === text ? value : Buffer.from(this.reveal(text)).toString('base64')];
    });
    return { ...revealed, data: Object.fromEntries(data) };
  }

  /** Whether a field, a key on the way to it or anything in it is unknown. The empty path is the object's name. */
  touch(object: KubeObject, path: readonly PropertyKey[]): boolean {
    const value = path.length > 0 ? valueAt(object, path) : [object.metadata.name, object.metadata.namespace];
    const text = JSON.stringify([path, value]);
    return text.includes(UNSTABLE) || this.areIn(text);
  }
}

function escaped(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

function inText<T>(value: T, change: (json: string) => string): T {
  const json = JSON.stringify(value);
  const changed = change(json);
  return changed === json ? value : (JSON.parse(changed) as T);
}
